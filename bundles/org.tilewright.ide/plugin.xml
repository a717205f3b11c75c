<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.tilewright.ide.Application"/>
    </application>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Tilewright" application="org.tilewright.ide.application">
      <property name="appName" value="Tilewright"/>
      <property name="windowImages" value="branding/logo16.png,branding/logo32.png,branding/logo48.png,branding/logo128.png,branding/logo256.png"/>
      <property name="aboutImage" value="branding/logo128.png"/>
      <property name="aboutText" value="Tilewright, an IDE for 2D games.&#10;&#10;Under the Eclipse Public License 2.0. THIRD-PARTY.md names the libraries that it is built on."/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
    </product>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/tabs.css"/>
    <stylesheet uri="css/light.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_default"/>
    </stylesheet>
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.tilewright.perspective" name="Tilewright" class="org.tilewright.ide.Perspective" icon="branding/logo16.png"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tilewright.preferences.keys" name="Keys" class="org.eclipse.ui.ExtensionFactory:newKeysPreferencePage"/>
    <page id="org.tilewright.preferences.plugins" name="Plugins" class="org.tilewright.ide.PluginsPage"/>
    <page id="org.tilewright.preferences.appearance" name="Appearance" class="org.eclipse.ui.ExtensionFactory:appearancePreferencePage"/>
  </extension>

  <!-- An activity that is never enabled hides what means nothing to a game maker. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.tilewright.hidden" name="Eclipse">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.ide/.*[wW]izard.*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui(\.ide|\.editors)?/org\.eclipse\.ui\.(wizards|edit\.text\.actionSet|actionSet|NavigateActionSet|WorkingSet|cheatsheets).*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.editors/org\.eclipse\.ui\.edit\.text\.(actionSet|openLocalFile|openExternalFile).*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.ide/org\.eclipse\.ui\.(preferencePages|views\.(ProblemView|BookmarkView|TaskList|AllMarkersView)|ide\.preferences|ide\.systemInformation).*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui(\.ide)?/org\.eclipse\.ui\.preferencePages\.(Perspectives|Editors|FileEditors|ContentTypes|Decorators|Globalization|Startup).*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.editors/org\.eclipse\.ui\.(editors\.)?preferencePages.*"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.console/.*AnsiConsolePreferencePage"/>
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.urischeme/.*"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.problems" name="Problems" class="org.tilewright.ide.ProblemsView" icon="platform:/plugin/org.tilewright.ui/icons/problems.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGenerator id="org.tilewright.problems" name="Problems">
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField" visible="true"/>
      <markerFieldReference id="org.eclipse.ui.ide.locationField" visible="true"/>
      <markerTypeReference id="org.eclipse.core.resources.problemmarker"/>
    </markerContentGenerator>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.assets" name="Assets" class="org.tilewright.ide.assets.AssetsView" icon="platform:/plugin/org.tilewright.ui/icons/assets.svg" category="org.tilewright.views"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.settingsEditor" name="Project Settings" class="org.tilewright.ide.SettingsEditor" icon="platform:/plugin/org.tilewright.ui/icons/project.svg" extensions="tilewright" default="true"/>
    <editor id="org.tilewright.welcome" name="Welcome" class="org.tilewright.ide.welcome.WelcomeEditor" icon="branding/logo16.png"/>
  </extension>

  <extension point="org.eclipse.ui.console.consolePageParticipants">
    <consolePageParticipant id="org.tilewright.consoleBar" class="org.tilewright.ide.ConsoleBar">
      <enablement><instanceof value="org.eclipse.ui.console.MessageConsole"/></enablement>
    </consolePageParticipant>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.newScene" name="New Scene" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.newProject" name="New Project" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.openProject" name="Open Project" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.openRecent" name="Open Recent" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.closeProject" name="Close Project" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.showWelcome" name="Welcome" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.openAsset" name="Open Asset" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.importFile" name="Import" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands" description="A map from another editor, or an image."/>
    <command id="org.tilewright.importAgain" name="Import Again" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands" description="Bring in the changes to every file that was imported."/>
    <command id="org.tilewright.exportGame" name="Export Game" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands" description="Write a folder that plays without Tilewright."/>
    <command id="org.tilewright.exportScene" name="Export Scene" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands" description="Write the scene as another editor's map."/>
    <command id="org.tilewright.projectSettings" name="Project Settings" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.checkProject" name="Check Project" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.TeamCommands" description="Look for missing files, dead references and other problems."/>
    <command id="org.tilewright.setUpGit" name="Set Up Git Merging" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.TeamCommands" description="Have git merge scenes and tilesets by node, property and cell."/>
    <command id="org.tilewright.openPlatformer" name="Open the Platformer Sample" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.openTopDown" name="Open the Top-down Sample" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.FileCommands"/>
    <command id="org.tilewright.openSelected" name="Open" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.assets.AssetCommands"/>
    <command id="org.tilewright.importLevel" name="Import Level" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.assets.AssetCommands"/>
    <command id="org.tilewright.newFolder" name="New Folder" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.assets.AssetCommands"/>
    <command id="org.tilewright.showFolder" name="Show in the File Manager" categoryId="org.tilewright.category.project" defaultHandler="org.tilewright.ide.assets.AssetCommands"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.rename" class="org.tilewright.ide.assets.AssetCommands">
      <activeWhen><reference definitionId="org.tilewright.in.assets"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.delete" class="org.tilewright.ide.assets.AssetCommands">
      <activeWhen><reference definitionId="org.tilewright.in.assets"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.file.save" class="org.tilewright.ide.FileCommands">
      <activeWhen><reference definitionId="org.tilewright.in.window"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.undo" class="org.tilewright.ide.FileCommands">
      <activeWhen><reference definitionId="org.tilewright.in.window"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.redo" class="org.tilewright.ide.FileCommands">
      <activeWhen><reference definitionId="org.tilewright.in.window"/></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.newScene" icon="platform:/plugin/org.tilewright.ui/icons/new-scene.svg"/>
    <image commandId="org.tilewright.newProject" icon="platform:/plugin/org.tilewright.ui/icons/new-project.svg"/>
    <image commandId="org.tilewright.openProject" icon="platform:/plugin/org.tilewright.ui/icons/open-project.svg"/>
    <image commandId="org.tilewright.openRecent" icon="platform:/plugin/org.tilewright.ui/icons/project.svg"/>
    <image commandId="org.tilewright.closeProject" icon="platform:/plugin/org.tilewright.ui/icons/cancel.svg"/>
    <image commandId="org.tilewright.showWelcome" icon="branding/logo16.png"/>
    <image commandId="org.tilewright.openAsset" icon="platform:/plugin/org.tilewright.ui/icons/file.svg"/>
    <image commandId="org.tilewright.importFile" icon="platform:/plugin/org.tilewright.ui/icons/import.svg"/>
    <image commandId="org.tilewright.importAgain" icon="platform:/plugin/org.tilewright.ui/icons/import.svg"/>
    <image commandId="org.tilewright.exportGame" icon="platform:/plugin/org.tilewright.ui/icons/export.svg"/>
    <image commandId="org.tilewright.exportScene" icon="platform:/plugin/org.tilewright.ui/icons/export.svg"/>
    <image commandId="org.tilewright.projectSettings" icon="platform:/plugin/org.tilewright.ui/icons/settings.svg"/>
    <image commandId="org.tilewright.checkProject" icon="platform:/plugin/org.tilewright.ui/icons/problems.svg"/>
    <image commandId="org.tilewright.setUpGit" icon="platform:/plugin/org.tilewright.ui/icons/merge.svg"/>
    <image commandId="org.tilewright.openPlatformer" icon="platform:/plugin/org.tilewright.ui/icons/project.svg"/>
    <image commandId="org.tilewright.openTopDown" icon="platform:/plugin/org.tilewright.ui/icons/project.svg"/>
    <image commandId="org.tilewright.openSelected" icon="platform:/plugin/org.tilewright.ui/icons/file.svg"/>
    <image commandId="org.tilewright.importLevel" icon="platform:/plugin/org.tilewright.ui/icons/import.svg"/>
    <image commandId="org.tilewright.newFolder" icon="platform:/plugin/org.tilewright.ui/icons/folder.svg"/>
    <image commandId="org.tilewright.showFolder" icon="platform:/plugin/org.tilewright.ui/icons/open-project.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+N" commandId="org.tilewright.newScene" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+N" commandId="org.tilewright.newProject" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="org.tilewright.openProject" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+P" commandId="org.tilewright.openAsset" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+I" commandId="org.tilewright.importFile" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+E" commandId="org.tilewright.exportScene" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+Y" commandId="org.eclipse.ui.edit.redo" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+Z" commandId="org.eclipse.ui.edit.redo" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+Q" commandId="org.eclipse.ui.file.exit" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.file?endof=new">
      <command commandId="org.tilewright.newScene" label="New Scene…" mnemonic="S"/>
      <command commandId="org.tilewright.newProject" label="New Project…" mnemonic="N"/>
      <command commandId="org.tilewright.openProject" label="Open Project…" mnemonic="O"/>
      <command commandId="org.tilewright.openRecent" label="Open Recent…" mnemonic="R"/>
      <command commandId="org.tilewright.openAsset" label="Open Asset…" mnemonic="A"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.file?endof=import">
      <command commandId="org.tilewright.importFile" label="Import…" mnemonic="I"/>
      <command commandId="org.tilewright.importAgain" label="Import Again" mnemonic="m"/>
      <command commandId="org.tilewright.exportScene" label="Export Scene…" mnemonic="E"/>
      <command commandId="org.tilewright.exportGame" label="Export Game…" mnemonic="G"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.file?endof=team">
      <command commandId="org.tilewright.checkProject" label="Check Project" mnemonic="k"/>
      <command commandId="org.tilewright.setUpGit" label="Set Up Git Merging" mnemonic="U"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.file?endof=settings">
      <command commandId="org.tilewright.projectSettings" label="Project Settings" mnemonic="j"/>
      <command commandId="org.eclipse.ui.window.preferences" label="Plugins…" mnemonic="l" icon="platform:/plugin/org.tilewright.ui/icons/component.svg">
        <parameter name="preferencePageId" value="org.tilewright.preferences.plugins"/>
      </command>
      <command commandId="org.eclipse.ui.window.preferences" label="Preferences…" mnemonic="P" icon="platform:/plugin/org.tilewright.ui/icons/settings.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.help?endof=help">
      <command commandId="org.tilewright.showWelcome" label="Welcome" mnemonic="W"/>
      <command commandId="org.tilewright.openPlatformer" label="Open the Platformer Sample" mnemonic="P"/>
      <command commandId="org.tilewright.openTopDown" label="Open the Top-down Sample" mnemonic="T"/>
      <command commandId="org.eclipse.ui.window.preferences" label="Keys…" mnemonic="K" icon="platform:/plugin/org.tilewright.ui/icons/keys.svg">
        <parameter name="preferencePageId" value="org.tilewright.preferences.keys"/>
      </command>
      <command commandId="org.eclipse.ui.help.aboutAction" label="About Tilewright" mnemonic="A" icon="platform:/plugin/org.tilewright.ui/icons/project.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.assets">
      <command commandId="org.tilewright.openSelected" label="Open"/>
      <command commandId="org.tilewright.importLevel" label="Import Level"/>
      <command commandId="org.tilewright.newFolder" label="New Folder…"/>
      <command commandId="org.tilewright.showFolder" label="Show in the File Manager"/>
      <command commandId="org.tilewright.newScene" label="New Scene…"/>
      <separator name="edit" visible="true"/>
      <command commandId="org.eclipse.ui.edit.rename" label="Rename…" icon="platform:/plugin/org.tilewright.ui/icons/rename.svg"/>
      <command commandId="org.eclipse.ui.edit.delete" label="Delete…" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.file?endof=save">
      <command commandId="org.eclipse.ui.file.save" label="Save" mnemonic="v" icon="platform:/plugin/org.tilewright.ui/icons/save.svg"/>
      <command commandId="org.eclipse.ui.file.close" label="Close" mnemonic="C" icon="platform:/plugin/org.tilewright.ui/icons/cancel.svg"/>
      <command commandId="org.tilewright.closeProject" label="Close Project" mnemonic="l"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.file?endof=quit">
      <command commandId="org.eclipse.ui.file.exit" label="Quit" mnemonic="Q" icon="platform:/plugin/org.tilewright.ui/icons/quit.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.edit?endof=undo">
      <command commandId="org.eclipse.ui.edit.undo" label="Undo" mnemonic="U" icon="platform:/plugin/org.tilewright.ui/icons/undo.svg"/>
      <command commandId="org.eclipse.ui.edit.redo" label="Redo" mnemonic="R" icon="platform:/plugin/org.tilewright.ui/icons/redo.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.edit?endof=clipboard">
      <command commandId="org.eclipse.ui.edit.cut" label="Cut" mnemonic="t" icon="platform:/plugin/org.tilewright.ui/icons/cut.svg"/>
      <command commandId="org.eclipse.ui.edit.copy" label="Copy" mnemonic="C" icon="platform:/plugin/org.tilewright.ui/icons/copy.svg"/>
      <command commandId="org.eclipse.ui.edit.paste" label="Paste" mnemonic="P" icon="platform:/plugin/org.tilewright.ui/icons/paste.svg"/>
      <command commandId="org.eclipse.ui.edit.delete" label="Delete" mnemonic="D" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.edit?endof=more">
      <command commandId="org.eclipse.ui.edit.selectAll" label="Select All" mnemonic="A" icon="platform:/plugin/org.tilewright.ui/icons/marquee.svg"/>
      <command commandId="org.eclipse.ui.edit.rename" label="Rename" mnemonic="n" icon="platform:/plugin/org.tilewright.ui/icons/rename.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?endof=views">
      <command commandId="org.eclipse.ui.views.showView" label="Assets" icon="platform:/plugin/org.tilewright.ui/icons/assets.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.assets"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Hierarchy" icon="platform:/plugin/org.tilewright.ui/icons/hierarchy.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.hierarchy"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Inspector" icon="platform:/plugin/org.tilewright.ui/icons/inspector.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.inspector"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Tiles" icon="platform:/plugin/org.tilewright.ui/icons/tiles.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.tiles"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Minimap" icon="platform:/plugin/org.tilewright.ui/icons/minimap.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.minimap"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Console" icon="platform:/plugin/org.tilewright.ui/icons/console.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.console.ConsoleView"/>
      </command>
      <command commandId="org.eclipse.ui.views.showView" label="Problems" icon="platform:/plugin/org.tilewright.ui/icons/problems.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.problems"/>
      </command>
      <command commandId="org.eclipse.ui.window.resetPerspective" label="Reset the Layout…" icon="platform:/plugin/org.tilewright.ui/icons/reset.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?endof=theme">
      <command commandId="org.eclipse.ui.window.preferences" label="Dark or Light Theme…" icon="platform:/plugin/org.tilewright.ui/icons/theme.svg">
        <parameter name="preferencePageId" value="org.tilewright.preferences.appearance"/>
      </command>
    </menuContribution>
  </extension>
</plugin>
