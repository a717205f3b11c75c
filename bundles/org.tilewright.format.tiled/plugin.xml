<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="Tiled map, world or tileset" extensions="tmx, tmj, json, world, tsx, tsj" class="org.tilewright.format.tiled.TiledImporter"/>
  </extension>
</plugin>
