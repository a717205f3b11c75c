<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="sections" name="Inspector Sections" schema="schema/sections.exsd"/>

  <extension point="org.eclipse.ui.services">
    <serviceFactory factoryClass="org.tilewright.ui.StudioFactory">
      <service serviceClass="org.tilewright.ui.Studio"/>
    </serviceFactory>
  </extension>

  <extension id="problem" name="Project Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
  </extension>

  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.tilewright.ui.ProjectEditor" class="org.tilewright.ui.Spots">
      <adapter type="org.eclipse.ui.ide.IGotoMarker"/>
    </factory>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.tilewright.views" name="Tilewright"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.tilewright.keys.window" name="In Tilewright" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.tilewright.keys.assets" name="In Assets" parentId="org.tilewright.keys.window"/>
    <context id="org.tilewright.keys.scene" name="In a Scene" parentId="org.tilewright.keys.window"/>
    <context id="org.tilewright.keys.tiles" name="In the Tile Tool" parentId="org.tilewright.keys.scene"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.tilewright.in.assets">
      <with variable="activeContexts"><iterate operator="or" ifEmpty="false"><equals value="org.tilewright.keys.assets"/></iterate></with>
    </definition>
    <definition id="org.tilewright.in.scene">
      <with variable="activeContexts"><iterate operator="or" ifEmpty="false"><equals value="org.tilewright.keys.scene"/></iterate></with>
    </definition>
    <definition id="org.tilewright.in.window">
      <with variable="activeWorkbenchWindow"><instanceof value="org.eclipse.ui.IWorkbenchWindow"/></with>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tilewright.category.project" name="Project"/>
    <category id="org.tilewright.category.scene" name="Scene"/>
    <category id="org.tilewright.category.painting" name="Painting"/>
    <category id="org.tilewright.category.layers" name="Layers"/>
    <category id="org.tilewright.category.play" name="Play"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.eclipse.ui.file.save" icon="platform:/plugin/org.tilewright.ui/icons/save.svg"/>
    <image commandId="org.eclipse.ui.edit.undo" icon="platform:/plugin/org.tilewright.ui/icons/undo.svg"/>
    <image commandId="org.eclipse.ui.edit.redo" icon="platform:/plugin/org.tilewright.ui/icons/redo.svg"/>
    <image commandId="org.eclipse.ui.edit.cut" icon="platform:/plugin/org.tilewright.ui/icons/cut.svg"/>
    <image commandId="org.eclipse.ui.edit.copy" icon="platform:/plugin/org.tilewright.ui/icons/copy.svg"/>
    <image commandId="org.eclipse.ui.edit.paste" icon="platform:/plugin/org.tilewright.ui/icons/paste.svg"/>
    <image commandId="org.eclipse.ui.edit.delete" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
    <image commandId="org.eclipse.ui.edit.rename" icon="platform:/plugin/org.tilewright.ui/icons/rename.svg"/>
    <image commandId="org.eclipse.ui.edit.selectAll" icon="platform:/plugin/org.tilewright.ui/icons/marquee.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.tilewright.brushAndStamp" name="Brush and stamp" description="Brackets size the brush, Shift erases, a selection is copied at once, and Paste gives a ghost that the wheel turns." parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
