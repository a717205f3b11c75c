<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="Tiled map" extensions="tmx" class="org.tilewright.format.tiled.TiledImporter"/>
  </extension>
</plugin>
