<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="Aseprite file" extensions="aseprite, ase" class="org.tilewright.format.aseprite.AsepriteImporter"/>
  </extension>
</plugin>
