<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tilewright.ide.feature" label="Tilewright IDE" version="0.1.0.qualifier" provider-name="Tilewright">
  <description>The IDE for 2D games.</description>
  <license>Eclipse Public License 2.0</license>

  <includes id="org.tilewright.headless" version="0.0.0"/>

  <plugin id="org.tilewright.ui" version="0.0.0"/>
  <plugin id="org.tilewright.ui.scene" version="0.0.0"/>
  <plugin id="org.tilewright.ui.tiles" version="0.0.0"/>
  <plugin id="org.tilewright.ui.play" version="0.0.0"/>
  <plugin id="org.tilewright.ui.lua" version="0.0.0"/>
  <plugin id="org.tilewright.ide" version="0.0.0"/>

  <!-- What nothing requires by name -->
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" os="win32" ws="win32" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" os="macosx" ws="cocoa" arch="aarch64"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" os="linux" ws="gtk"/>
  <plugin id="org.eclipse.e4.ui.swt.win32" version="0.0.0" os="win32" ws="win32"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.editors" version="0.0.0"/>
  <plugin id="org.eclipse.ui.forms" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.batik.util" version="0.0.0"/>
  <plugin id="org.apache.batik.i18n" version="0.0.0"/>
  <plugin id="org.apache.batik.constants" version="0.0.0"/>
  <plugin id="org.apache.xmlgraphics.commons" version="0.0.0"/>
</feature>
