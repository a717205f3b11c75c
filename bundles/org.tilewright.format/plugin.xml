<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="importers" name="Importers" schema="schema/importers.exsd"/>
  <extension-point id="exporters" name="Exporters" schema="schema/exporters.exsd"/>
</plugin>
