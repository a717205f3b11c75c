<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="LDtk project" extensions="ldtk" class="org.tilewright.format.ldtk.LdtkImporter"/>
  </extension>
</plugin>
