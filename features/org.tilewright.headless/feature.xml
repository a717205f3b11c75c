<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tilewright.headless" label="Tilewright Command Line" version="0.1.0.qualifier" provider-name="Tilewright">
  <description>The command line, and all that it needs.</description>
  <license>Eclipse Public License 2.0</license>

  <!-- A command starts exactly these bundles, so none may be left to a requirement. -->
  <plugin id="org.tilewright.launcher" version="0.0.0"/>
  <plugin id="org.tilewright.lwjgl" version="0.0.0"/>
  <plugin id="org.tilewright.model" version="0.0.0"/>
  <plugin id="org.tilewright.plugins" version="0.0.0"/>
  <plugin id="org.tilewright.tiles" version="0.0.0"/>
  <plugin id="org.tilewright.aseprite" version="0.0.0"/>
  <plugin id="org.tilewright.lua" version="0.0.0"/>
  <plugin id="org.tilewright.assets" version="0.0.0"/>
  <plugin id="org.tilewright.render" version="0.0.0"/>
  <plugin id="org.tilewright.editing" version="0.0.0"/>
  <plugin id="org.tilewright.runtime" version="0.0.0"/>
  <plugin id="org.tilewright.player" version="0.0.0"/>
  <plugin id="org.tilewright.scripting" version="0.0.0"/>
  <plugin id="org.tilewright.format" version="0.0.0"/>
  <plugin id="org.tilewright.format.tiled" version="0.0.0"/>
  <plugin id="org.tilewright.format.ldtk" version="0.0.0"/>
  <plugin id="org.tilewright.format.aseprite" version="0.0.0"/>
  <plugin id="org.tilewright.cli" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.common" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.registry" version="0.0.0"/>
  <plugin id="org.eclipse.core.commands" version="0.0.0"/>
  <plugin id="org.eclipse.emf.common" version="0.0.0"/>
  <plugin id="org.eclipse.emf.ecore" version="0.0.0"/>
  <plugin id="org.joml" version="0.0.0"/>
  <plugin id="org.locationtech.jts.jts-core" version="0.0.0"/>
  <plugin id="com.github.weisj.jsvg" version="0.0.0"/>
  <plugin id="com.fasterxml.jackson.core.jackson-core" version="0.0.0"/>
  <plugin id="org.luaj" version="0.0.0"/>
  <plugin id="org.jbox2d" version="0.0.0"/>
  <plugin id="picocli" version="0.0.0"/>
  <plugin id="com.github.luben.zstd-jni" version="0.0.0"/>
</feature>
