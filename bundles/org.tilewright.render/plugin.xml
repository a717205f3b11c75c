<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="painters" name="Component Painters" schema="schema/painters.exsd"/>
</plugin>
