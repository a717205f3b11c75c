<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="modules" name="Lua Modules" schema="schema/modules.exsd"/>
  <extension-point id="behaviours" name="Component Behaviours" schema="schema/behaviours.exsd"/>

  <extension point="org.tilewright.lua.api">
    <source class="org.tilewright.runtime.GameApiSource"/>
  </extension>
  <extension point="org.tilewright.runtime.modules">
    <module name="storage" class="org.tilewright.runtime.StorageModule"/>
  </extension>
  <extension point="org.tilewright.runtime.behaviours">
    <behaviour package="urn:tilewright:model" component="Sprite" class="org.tilewright.runtime.SpriteAnimations"/>
  </extension>
</plugin>
