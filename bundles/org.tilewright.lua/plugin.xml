<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="api" name="Lua API Declarations" schema="schema/api.exsd"/>
</plugin>
