<?xml version="1.0" encoding="UTF-8"?>
<fragment>
  <extension point="org.tilewright.format.importers">
    <importer name="Picture list" extensions="list, LST" class="org.tilewright.format.PictureListImporter"/>
    <importer name="Broken" extensions="broken" class="org.tilewright.format.NoSuchImporter"/>
  </extension>
</fragment>
