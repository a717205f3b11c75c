<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.sceneEditor" name="Scene Editor" class="org.tilewright.ui.scene.SceneEditor" icon="platform:/plugin/org.tilewright.ui/icons/scene.svg" extensions="scene" default="true"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.hierarchy" name="Hierarchy" class="org.tilewright.ui.scene.HierarchyView" icon="platform:/plugin/org.tilewright.ui/icons/hierarchy.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.inspector" name="Inspector" class="org.tilewright.ui.scene.InspectorView" icon="platform:/plugin/org.tilewright.ui/icons/inspector.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.minimap" name="Minimap" class="org.tilewright.ui.scene.MinimapView" icon="platform:/plugin/org.tilewright.ui/icons/minimap.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.selectTool" name="Select Tool" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Select, move, turn and scale nodes."/>
    <command id="org.tilewright.tileTool" name="Tile Tool" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Paint on the active layer."/>
    <command id="org.tilewright.brush" name="Brush" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The right button erases, with every tool."/>
    <command id="org.tilewright.eraser" name="Eraser" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.rectangle" name="Rectangle" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.frame" name="Frame" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The outline of a rectangle."/>
    <command id="org.tilewright.line" name="Line" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.fill" name="Fill" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Fill the joined cells that hold the same tile."/>
    <command id="org.tilewright.terrain" name="Terrain" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Paints the terrain that is chosen on the Terrain page."/>
    <command id="org.tilewright.pick" name="Pick" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Take a tile, or drag over several, as the brush. Ctrl takes every layer."/>
    <command id="org.tilewright.select" name="Select Cells" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Shift adds. Ctrl selects on every layer."/>
    <command id="org.tilewright.wand" name="Select Same Tile" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Shift adds. Alt selects that tile everywhere."/>
    <command id="org.tilewright.move" name="Move Cells" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Drag the selected cells."/>
    <command id="org.tilewright.paintTool" name="Paint Tool" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.PaintToolCommand" description="Take up a paint tool by its name, those of plugins included.">
      <commandParameter id="tool" name="Tool" optional="true" values="org.tilewright.ui.scene.commands.PaintToolCommand$Names"/>
    </command>
    <command id="org.tilewright.turnLeft" name="Turn Left" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The selected cells, or else the brush."/>
    <command id="org.tilewright.turnRight" name="Turn Right" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The selected cells, or else the brush."/>
    <command id="org.tilewright.mirrorX" name="Mirror Left to Right" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The selected cells, or else the brush."/>
    <command id="org.tilewright.mirrorY" name="Mirror Top to Bottom" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="The selected cells, or else the brush."/>
    <command id="org.tilewright.smallerBrush" name="Smaller Brush" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.largerBrush" name="Larger Brush" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.roundBrush" name="Round Brush" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="A large brush is round, or else square."/>
    <command id="org.tilewright.randomBrush" name="Paint at Random" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands" description="Each cell gets one of the selected tiles, by their priorities."/>
    <command id="org.tilewright.cancel" name="Cancel or Deselect" categoryId="org.tilewright.category.painting" defaultHandler="org.tilewright.ui.scene.commands.ToolCommands"/>
    <command id="org.tilewright.zoomIn" name="Zoom In" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.zoomOut" name="Zoom Out" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.actualSize" name="Actual Size" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.frameSelection" name="Frame Selection" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands" description="With nothing selected, the whole scene."/>
    <command id="org.tilewright.grid" name="Grid" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.collision" name="Collision" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands" description="Outline the shapes that physics gets."/>
    <command id="org.tilewright.snap" name="Snap" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands" description="To half cells, 15° and quarters of a scale. Ctrl does the opposite for one drag."/>
    <command id="org.tilewright.animate" name="Play Animations" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.dimLayers" name="Dim Other Layers" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.ViewCommands"/>
    <command id="org.tilewright.compareWithHistory" name="Compare with Local History" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ui.scene.commands.HistoryCommands" description="Mark what has changed since an earlier save."/>
    <command id="org.tilewright.addNode" name="Add Node" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands"/>
    <command id="org.tilewright.makePrefab" name="Make Prefab" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands" description="Save the selected nodes as a scene, and put an instance in their place."/>
    <command id="org.tilewright.duplicate" name="Duplicate" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands"/>
    <command id="org.tilewright.hide" name="Hide" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands"/>
    <command id="org.tilewright.lock" name="Lock" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.cut" class="org.tilewright.ui.scene.commands.ClipboardCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.copy" class="org.tilewright.ui.scene.commands.ClipboardCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.paste" class="org.tilewright.ui.scene.commands.ClipboardCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.delete" class="org.tilewright.ui.scene.commands.ClipboardCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.selectAll" class="org.tilewright.ui.scene.commands.ClipboardCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.rename" class="org.tilewright.ui.scene.commands.NodeCommands">
      <activeWhen><reference definitionId="org.tilewright.in.scene"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.selectTool" icon="platform:/plugin/org.tilewright.ui/icons/select.svg"/>
    <image commandId="org.tilewright.tileTool" icon="platform:/plugin/org.tilewright.ui/icons/tile-tool.svg"/>
    <image commandId="org.tilewright.brush" icon="platform:/plugin/org.tilewright.ui/icons/brush.svg"/>
    <image commandId="org.tilewright.eraser" icon="platform:/plugin/org.tilewright.ui/icons/eraser.svg"/>
    <image commandId="org.tilewright.rectangle" icon="platform:/plugin/org.tilewright.ui/icons/rectangle.svg"/>
    <image commandId="org.tilewright.frame" icon="platform:/plugin/org.tilewright.ui/icons/frame.svg"/>
    <image commandId="org.tilewright.line" icon="platform:/plugin/org.tilewright.ui/icons/line.svg"/>
    <image commandId="org.tilewright.fill" icon="platform:/plugin/org.tilewright.ui/icons/fill.svg"/>
    <image commandId="org.tilewright.terrain" icon="platform:/plugin/org.tilewright.ui/icons/terrain.svg"/>
    <image commandId="org.tilewright.pick" icon="platform:/plugin/org.tilewright.ui/icons/pick.svg"/>
    <image commandId="org.tilewright.select" icon="platform:/plugin/org.tilewright.ui/icons/marquee.svg"/>
    <image commandId="org.tilewright.wand" icon="platform:/plugin/org.tilewright.ui/icons/wand.svg"/>
    <image commandId="org.tilewright.move" icon="platform:/plugin/org.tilewright.ui/icons/move.svg"/>
    <image commandId="org.tilewright.paintTool" icon="platform:/plugin/org.tilewright.ui/icons/brush.svg"/>
    <image commandId="org.tilewright.turnLeft" icon="platform:/plugin/org.tilewright.ui/icons/turn-left.svg"/>
    <image commandId="org.tilewright.turnRight" icon="platform:/plugin/org.tilewright.ui/icons/turn-right.svg"/>
    <image commandId="org.tilewright.mirrorX" icon="platform:/plugin/org.tilewright.ui/icons/mirror-x.svg"/>
    <image commandId="org.tilewright.mirrorY" icon="platform:/plugin/org.tilewright.ui/icons/mirror-y.svg"/>
    <image commandId="org.tilewright.smallerBrush" icon="platform:/plugin/org.tilewright.ui/icons/smaller.svg"/>
    <image commandId="org.tilewright.largerBrush" icon="platform:/plugin/org.tilewright.ui/icons/larger.svg"/>
    <image commandId="org.tilewright.roundBrush" icon="platform:/plugin/org.tilewright.ui/icons/round.svg"/>
    <image commandId="org.tilewright.randomBrush" icon="platform:/plugin/org.tilewright.ui/icons/random.svg"/>
    <image commandId="org.tilewright.cancel" icon="platform:/plugin/org.tilewright.ui/icons/cancel.svg"/>
    <image commandId="org.tilewright.zoomIn" icon="platform:/plugin/org.tilewright.ui/icons/zoom-in.svg"/>
    <image commandId="org.tilewright.zoomOut" icon="platform:/plugin/org.tilewright.ui/icons/zoom-out.svg"/>
    <image commandId="org.tilewright.actualSize" icon="platform:/plugin/org.tilewright.ui/icons/zoom-actual.svg"/>
    <image commandId="org.tilewright.frameSelection" icon="platform:/plugin/org.tilewright.ui/icons/zoom-fit.svg"/>
    <image commandId="org.tilewright.grid" icon="platform:/plugin/org.tilewright.ui/icons/grid.svg"/>
    <image commandId="org.tilewright.collision" icon="platform:/plugin/org.tilewright.ui/icons/collision.svg"/>
    <image commandId="org.tilewright.snap" icon="platform:/plugin/org.tilewright.ui/icons/snap.svg"/>
    <image commandId="org.tilewright.animate" icon="platform:/plugin/org.tilewright.ui/icons/animate.svg"/>
    <image commandId="org.tilewright.dimLayers" icon="platform:/plugin/org.tilewright.ui/icons/dim.svg"/>
    <image commandId="org.tilewright.compareWithHistory" icon="platform:/plugin/org.tilewright.ui/icons/history.svg"/>
    <image commandId="org.tilewright.addNode" icon="platform:/plugin/org.tilewright.ui/icons/add.svg"/>
    <image commandId="org.tilewright.makePrefab" icon="platform:/plugin/org.tilewright.ui/icons/instance.svg"/>
    <image commandId="org.tilewright.duplicate" icon="platform:/plugin/org.tilewright.ui/icons/duplicate.svg"/>
    <image commandId="org.tilewright.hide" icon="platform:/plugin/org.tilewright.ui/icons/eye-off.svg"/>
    <image commandId="org.tilewright.lock" icon="platform:/plugin/org.tilewright.ui/icons/lock.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="1" commandId="org.tilewright.selectTool" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="9" commandId="org.tilewright.tileTool" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="B" commandId="org.tilewright.brush" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="E" commandId="org.tilewright.eraser" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="R" commandId="org.tilewright.rectangle" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F" commandId="org.tilewright.frame" contextId="org.tilewright.keys.tiles" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="L" commandId="org.tilewright.line" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="G" commandId="org.tilewright.fill" contextId="org.tilewright.keys.tiles" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="T" commandId="org.tilewright.terrain" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="I" commandId="org.tilewright.pick" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="S" commandId="org.tilewright.select" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="W" commandId="org.tilewright.wand" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M" commandId="org.tilewright.move" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="," commandId="org.tilewright.turnLeft" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="." commandId="org.tilewright.turnRight" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="[" commandId="org.tilewright.mirrorX" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="]" commandId="org.tilewright.mirrorY" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="-" commandId="org.tilewright.smallerBrush" contextId="org.tilewright.keys.tiles" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="=" commandId="org.tilewright.largerBrush" contextId="org.tilewright.keys.tiles" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="D" commandId="org.tilewright.randomBrush" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ESC" commandId="org.tilewright.cancel" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+=" commandId="org.tilewright.zoomIn" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+-" commandId="org.tilewright.zoomOut" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+0" commandId="org.tilewright.actualSize" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="HOME" commandId="org.tilewright.frameSelection" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F" commandId="org.tilewright.frameSelection" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="G" commandId="org.tilewright.grid" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="C" commandId="org.tilewright.collision" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="P" commandId="org.tilewright.animate" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="H" commandId="org.tilewright.dimLayers" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+A" commandId="org.tilewright.addNode" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+D" commandId="org.tilewright.duplicate" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+H" commandId="org.tilewright.hide" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+K" commandId="org.tilewright.lock" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="W" commandId="org.tilewright.brush" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="R" commandId="org.tilewright.select" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="[" commandId="org.tilewright.smallerBrush" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="]" commandId="org.tilewright.largerBrush" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="X" commandId="org.tilewright.mirrorX" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="Y" commandId="org.tilewright.mirrorY" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="U" commandId="org.tilewright.rectangle" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
    <key sequence="A" commandId="org.tilewright.wand" contextId="org.tilewright.keys.scene" schemeId="org.tilewright.brushAndStamp"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.file?after=team">
      <command commandId="org.tilewright.compareWithHistory" label="Compare with Local History" mnemonic="H"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.tiles?endof=mode">
      <command commandId="org.tilewright.selectTool" label="Select Tool" style="toggle"/>
      <command commandId="org.tilewright.tileTool" label="Tile Tool" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.tiles?endof=tools">
      <command commandId="org.tilewright.brush" label="Brush" style="toggle"/>
      <command commandId="org.tilewright.eraser" label="Eraser" style="toggle"/>
      <command commandId="org.tilewright.rectangle" label="Rectangle" style="toggle"/>
      <command commandId="org.tilewright.frame" label="Frame" style="toggle"/>
      <command commandId="org.tilewright.line" label="Line" style="toggle"/>
      <command commandId="org.tilewright.fill" label="Fill" style="toggle"/>
      <command commandId="org.tilewright.terrain" label="Terrain" style="toggle"/>
      <command commandId="org.tilewright.pick" label="Pick" style="toggle"/>
      <command commandId="org.tilewright.select" label="Select Cells" style="toggle"/>
      <command commandId="org.tilewright.wand" label="Select Same Tile" style="toggle"/>
      <command commandId="org.tilewright.move" label="Move Cells" style="toggle"/>
      <dynamic id="org.tilewright.paintTools" class="org.tilewright.ui.scene.commands.PaintToolCommand$Menu"/>
      <command commandId="org.tilewright.paintTool" label="Find a Paint Tool…"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.tiles?endof=orient">
      <command commandId="org.tilewright.turnLeft" label="Turn Left"/>
      <command commandId="org.tilewright.turnRight" label="Turn Right"/>
      <command commandId="org.tilewright.mirrorX" label="Mirror Left to Right"/>
      <command commandId="org.tilewright.mirrorY" label="Mirror Top to Bottom"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.tiles?endof=brush">
      <command commandId="org.tilewright.smallerBrush" label="Smaller Brush"/>
      <command commandId="org.tilewright.largerBrush" label="Larger Brush"/>
      <command commandId="org.tilewright.roundBrush" label="Round Brush" style="toggle"/>
      <command commandId="org.tilewright.randomBrush" label="Paint at Random" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.edit?endof=more">
      <command commandId="org.tilewright.cancel" label="Cancel or Deselect"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?endof=zoom">
      <command commandId="org.tilewright.zoomIn" label="Zoom In"/>
      <command commandId="org.tilewright.zoomOut" label="Zoom Out"/>
      <command commandId="org.tilewright.actualSize" label="Actual Size"/>
      <command commandId="org.tilewright.frameSelection" label="Frame Selection"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?endof=switches">
      <command commandId="org.tilewright.grid" label="Grid" style="toggle"/>
      <command commandId="org.tilewright.collision" label="Collision" style="toggle"/>
      <command commandId="org.tilewright.snap" label="Snap" style="toggle"/>
      <command commandId="org.tilewright.animate" label="Play Animations" style="toggle"/>
      <command commandId="org.tilewright.dimLayers" label="Dim Other Layers" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.scene?endof=add">
      <command commandId="org.tilewright.addNode" label="Add Node…" mnemonic="A"/>
      <command commandId="org.tilewright.addComponent" label="Add Component…" mnemonic="C"/>
      <command commandId="org.tilewright.makePrefab" label="Make Prefab…" mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.hierarchy">
      <command commandId="org.tilewright.addNode" label="Add Node…" mnemonic="A"/>
      <command commandId="org.tilewright.addComponent" label="Add Component…" mnemonic="C"/>
      <command commandId="org.tilewright.makePrefab" label="Make Prefab…" mnemonic="P"/>
      <command commandId="org.tilewright.duplicate" label="Duplicate" mnemonic="D"/>
      <separator name="clipboard" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut" icon="platform:/plugin/org.tilewright.ui/icons/cut.svg"/>
      <command commandId="org.eclipse.ui.edit.copy" icon="platform:/plugin/org.tilewright.ui/icons/copy.svg"/>
      <command commandId="org.eclipse.ui.edit.paste" icon="platform:/plugin/org.tilewright.ui/icons/paste.svg"/>
      <command commandId="org.eclipse.ui.edit.delete" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
      <command commandId="org.eclipse.ui.edit.rename" label="Rename" icon="platform:/plugin/org.tilewright.ui/icons/rename.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.scene?endof=node">
      <command commandId="org.tilewright.duplicate" label="Duplicate" mnemonic="D"/>
      <command commandId="org.tilewright.hide" label="Hide" style="toggle"/>
      <command commandId="org.tilewright.lock" label="Lock" style="toggle"/>
    </menuContribution>
  </extension>

  <extension point="org.tilewright.ui.sections">
    <section package="urn:tilewright:model" component="Tilemap" class="org.tilewright.ui.scene.sections.LayerSection"/>
    <section package="urn:tilewright:model" component="Sprite" class="org.tilewright.ui.scene.sections.SpriteSection"/>
    <section package="urn:tilewright:model" component="Instance" class="org.tilewright.ui.scene.sections.InstanceSection"/>
    <section package="urn:tilewright:model" component="AsepriteSource" class="org.tilewright.ui.scene.sections.AsepriteSection"/>
    <section package="urn:tilewright:model" component="AsepriteLayer" class="org.tilewright.ui.scene.sections.AsepriteSection"/>
    <section package="urn:tilewright:model" component="Camera" class="org.tilewright.ui.scene.sections.CameraSection"/>
    <section package="urn:tilewright:model" component="RigidBody" class="org.tilewright.ui.scene.sections.BodySection"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.addComponent" name="Add Component" categoryId="org.tilewright.category.scene" defaultHandler="org.tilewright.ui.scene.commands.NodeCommands" description="Give the selected nodes a script, a body, a light or any other component."/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.addComponent" icon="platform:/plugin/org.tilewright.ui/icons/component.svg"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tilewright.preferences.drawing" name="Drawing" class="org.tilewright.ui.scene.canvas.DrawingPage"/>
  </extension>
</plugin>
