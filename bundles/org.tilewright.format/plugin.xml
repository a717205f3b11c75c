<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="importers" name="Importers" schema="schema/importers.exsd"/>
</plugin>
