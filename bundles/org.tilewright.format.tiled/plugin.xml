<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="Tiled map, world or tileset" extensions="tmx, tmj, json, world, tsx, tsj" class="org.tilewright.format.tiled.TiledImporter"/>
  </extension>
  <extension point="org.tilewright.format.exporters">
    <exporter id="tmx" name="Tiled map (XML)" extension="tmx" class="org.tilewright.format.tiled.export.TmxExporter"/>
    <exporter id="tmj" name="Tiled map (JSON)" extension="tmj" class="org.tilewright.format.tiled.export.TmjExporter"/>
  </extension>
</plugin>
