<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tilewright.format.importers">
    <importer name="CSV tile map" extensions="csv" class="example.toolkit.CsvImporter"/>
  </extension>

  <extension point="org.tilewright.editing.tools">
    <tool id="example.toolkit.ellipse" name="Ellipse" description="Fills the ellipse that is dragged out." icon="icons/ellipse.svg" class="example.toolkit.EllipseTool"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="O" commandId="org.tilewright.paintTool" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="tool" value="example.toolkit.ellipse"/>
    </key>
  </extension>

  <extension point="org.tilewright.model.components">
    <component name="Beacon">
      <field name="radius" type="number" default="1" min="0" max="100" step="0.1" description="In the node's units."/>
      <field name="color" type="color" default="#ff4060"/>
      <field name="shape" type="choice" options="disc, diamond" default="disc"/>
      <field name="period" type="number" default="1" min="0.1" max="60" description="The seconds between calls of its script's onBeacon."/>
    </component>
  </extension>
  <extension point="org.tilewright.ui.sections">
    <section component="Beacon" class="example.toolkit.BeaconSection"/>
  </extension>
  <extension point="org.tilewright.render.painters">
    <painter component="Beacon" class="example.toolkit.BeaconPainter"/>
  </extension>
  <extension point="org.tilewright.runtime.behaviours">
    <behaviour component="Beacon" class="example.toolkit.BeaconBehaviour"/>
  </extension>

  <extension point="org.tilewright.runtime.modules">
    <module name="roman" class="example.toolkit.RomanModule"/>
  </extension>

  <extension point="org.tilewright.editing.validators">
    <validator name="Unseen beacons" extensions="scene" class="example.toolkit.UnseenBeacons"/>
  </extension>
</plugin>
