<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="components" name="Components" schema="schema/components.exsd"/>
</plugin>
