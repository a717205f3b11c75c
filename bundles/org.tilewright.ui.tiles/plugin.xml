<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.tiles" name="Tiles" class="org.tilewright.ui.tiles.TilesView" icon="platform:/plugin/org.tilewright.ui/icons/tiles.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.tilesetEditor" name="Tileset Editor" class="org.tilewright.ui.tiles.TilesetEditor" icon="platform:/plugin/org.tilewright.ui/icons/tileset.svg" extensions="tileset" default="true"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.imageEditor" name="Image Editor" class="org.tilewright.ui.tiles.ImageEditor" icon="platform:/plugin/org.tilewright.ui/icons/image.svg" extensions="png,jpg,jpeg,gif,bmp,svg" default="true"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.addLayer" name="Add Layer" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands" description="In front of the others."/>
    <command id="org.tilewright.removeLayer" name="Remove Layer" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.layerAbove" name="Go to the Layer in Front" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.layerBelow" name="Go to the Layer Behind" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.raiseLayer" name="Raise Layer" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.lowerLayer" name="Lower Layer" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.fitToTiles" name="Fit to Tiles" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands" description="Shrink the layer to the cells that hold a tile."/>
    <command id="org.tilewright.retileAll" name="Retile All" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands" description="Give every cell the tile that its terrain's rules now ask for."/>
    <command id="org.tilewright.retileAsPainted" name="Retile as I Paint" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
    <command id="org.tilewright.disableAutotile" name="Disable Autotile" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands" description="Place a terrain's tiles as they are, and keep them so."/>
    <command id="org.tilewright.saveStamp" name="Keep the Brush as a Stamp" categoryId="org.tilewright.category.layers" defaultHandler="org.tilewright.ui.tiles.LayerCommands"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.addLayer" icon="platform:/plugin/org.tilewright.ui/icons/add.svg"/>
    <image commandId="org.tilewright.removeLayer" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
    <image commandId="org.tilewright.layerAbove" icon="platform:/plugin/org.tilewright.ui/icons/up.svg"/>
    <image commandId="org.tilewright.layerBelow" icon="platform:/plugin/org.tilewright.ui/icons/down.svg"/>
    <image commandId="org.tilewright.raiseLayer" icon="platform:/plugin/org.tilewright.ui/icons/up.svg"/>
    <image commandId="org.tilewright.lowerLayer" icon="platform:/plugin/org.tilewright.ui/icons/down.svg"/>
    <image commandId="org.tilewright.fitToTiles" icon="platform:/plugin/org.tilewright.ui/icons/fit.svg"/>
    <image commandId="org.tilewright.retileAll" icon="platform:/plugin/org.tilewright.ui/icons/terrain.svg"/>
    <image commandId="org.tilewright.retileAsPainted" icon="platform:/plugin/org.tilewright.ui/icons/brush.svg"/>
    <image commandId="org.tilewright.disableAutotile" icon="platform:/plugin/org.tilewright.ui/icons/lock.svg"/>
    <image commandId="org.tilewright.saveStamp" icon="platform:/plugin/org.tilewright.ui/icons/stamp.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="PAGE_UP" commandId="org.tilewright.layerAbove" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="PAGE_DOWN" commandId="org.tilewright.layerBelow" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+PAGE_UP" commandId="org.tilewright.raiseLayer" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+PAGE_DOWN" commandId="org.tilewright.lowerLayer" contextId="org.tilewright.keys.scene" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.layer?endof=layers">
      <command commandId="org.tilewright.addLayer" label="Add Layer" mnemonic="A"/>
      <command commandId="org.tilewright.removeLayer" label="Remove Layer" mnemonic="R"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.layer?endof=order">
      <command commandId="org.tilewright.layerAbove" label="Go to the Layer in Front"/>
      <command commandId="org.tilewright.layerBelow" label="Go to the Layer Behind"/>
      <command commandId="org.tilewright.raiseLayer" label="Raise Layer"/>
      <command commandId="org.tilewright.lowerLayer" label="Lower Layer"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.layer?endof=size">
      <command commandId="org.tilewright.fitToTiles" label="Fit to Tiles" mnemonic="F"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.layer?endof=terrain">
      <command commandId="org.tilewright.retileAll" label="Retile All" mnemonic="A"/>
      <command commandId="org.tilewright.retileAsPainted" label="Retile as I Paint" style="toggle"/>
      <command commandId="org.tilewright.disableAutotile" label="Disable Autotile" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.tiles?endof=stamps">
      <command commandId="org.tilewright.saveStamp" label="Keep the Brush as a Stamp…"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.newPixelArt" name="New Pixel Art" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ui.tiles.NewPixelArt" description="A blank picture to draw on."/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.newPixelArt" icon="platform:/plugin/org.tilewright.ui/icons/image.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.file?after=org.tilewright.newScene">
      <command commandId="org.tilewright.newPixelArt" label="New Pixel Art…"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.assets?after=org.tilewright.newScene">
      <command commandId="org.tilewright.newPixelArt" label="New Pixel Art…"/>
    </menuContribution>
  </extension>
</plugin>
