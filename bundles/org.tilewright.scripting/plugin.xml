<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.lua.api">
    <source class="org.tilewright.scripting.TilesetApiSource"/>
  </extension>
</plugin>
