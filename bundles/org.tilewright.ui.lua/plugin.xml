<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.tilewright.lua" name="Lua Script" base-type="org.eclipse.core.runtime.text" file-extensions="lua" default-charset="UTF-8"/>
  </extension>

  <!-- The generic editor, under an id of our own -->
  <extension point="org.eclipse.ui.editors">
    <editor id="org.tilewright.luaEditor" name="Lua Editor" class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor" contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor" icon="platform:/plugin/org.tilewright.ui/icons/script.svg" extensions="lua" default="true">
      <contentTypeBinding contentTypeId="org.tilewright.lua"/>
    </editor>
  </extension>

  <extension point="org.eclipse.core.filebuffers.documentSetup">
    <participant class="org.tilewright.ui.lua.editor.Partitions" contentTypeId="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler class="org.tilewright.ui.lua.editor.Colouring" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler class="org.tilewright.ui.lua.editor.Reconciling" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler class="org.tilewright.ui.lua.editor.Occurrences" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor class="org.tilewright.ui.lua.editor.Proposals" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider class="org.tilewright.ui.lua.editor.Hovers" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy class="org.tilewright.ui.lua.editor.AutoEdits" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher class="org.tilewright.ui.lua.editor.Brackets" contentType="org.tilewright.lua"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.tilewright.luaLinks" name="Lua Definitions" class="org.tilewright.ui.lua.editor.Links" targetId="org.eclipse.ui.DefaultTextEditor"/>
  </extension>

  <extension id="problem" name="Lua Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator class="org.tilewright.ui.lua.Markers" markerType="org.tilewright.ui.lua.problem"/>
  </extension>

  <extension point="org.eclipse.ui.services">
    <serviceFactory factoryClass="org.tilewright.ui.lua.LuaStudioFactory">
      <service serviceClass="org.tilewright.ui.lua.LuaStudio"/>
    </serviceFactory>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.tilewright.ui.lua.LuaStudioFactory"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.outline" name="Outline" class="org.tilewright.ui.lua.views.OutlineView" icon="platform:/plugin/org.tilewright.ui/icons/outline.svg" category="org.tilewright.views"/>
    <view id="org.tilewright.references" name="References" class="org.tilewright.ui.lua.views.ReferencesView" icon="platform:/plugin/org.tilewright.ui/icons/search.svg" category="org.tilewright.views"/>
    <view id="org.tilewright.docs" name="Docs" class="org.tilewright.ui.lua.docs.DocsView" allowMultiple="true" icon="platform:/plugin/org.tilewright.ui/icons/docs.svg" category="org.tilewright.views"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.tilewright.perspective">
      <view id="org.tilewright.outline" relative="org.tilewright.minimap" relationship="stack"/>
      <view id="org.tilewright.docs" relative="org.tilewright.tiles" relationship="stack"/>
      <view id="org.tilewright.references" relative="org.tilewright.problems" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.activities">
    <activityPatternBinding activityId="org.tilewright.hidden" pattern="org\.eclipse\.ui\.genericeditor/.*(GenericTextEditor|findReferences|togglehighlight|source\.menu)"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tilewright.category.code" name="Code"/>
    <command id="org.tilewright.newScript" name="New Script" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.NewScripts"/>
    <command id="org.tilewright.nodeScript" name="New Script on the Node" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.NewScripts"/>
    <command id="org.tilewright.showParameters" name="Show Parameters" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.goToDefinition" name="Go to Definition" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.findReferences" name="Find References" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.renameSymbol" name="Rename Symbol" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.toggleComment" name="Toggle Comment" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.showTutorial" name="Tutorial" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
    <command id="org.tilewright.showDocs" name="Docs" categoryId="org.tilewright.category.code" defaultHandler="org.tilewright.ui.lua.CodeCommands"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.newScript" icon="platform:/plugin/org.tilewright.ui/icons/new-script.svg"/>
    <image commandId="org.tilewright.nodeScript" icon="platform:/plugin/org.tilewright.ui/icons/new-script.svg"/>
    <image commandId="org.tilewright.showParameters" icon="platform:/plugin/org.tilewright.ui/icons/function.svg"/>
    <image commandId="org.tilewright.goToDefinition" icon="platform:/plugin/org.tilewright.ui/icons/definition.svg"/>
    <image commandId="org.tilewright.findReferences" icon="platform:/plugin/org.tilewright.ui/icons/search.svg"/>
    <image commandId="org.tilewright.renameSymbol" icon="platform:/plugin/org.tilewright.ui/icons/rename.svg"/>
    <image commandId="org.tilewright.toggleComment" icon="platform:/plugin/org.tilewright.ui/icons/comment.svg"/>
    <image commandId="org.tilewright.showTutorial" icon="platform:/plugin/org.tilewright.ui/icons/docs.svg"/>
    <image commandId="org.tilewright.showDocs" icon="platform:/plugin/org.tilewright.ui/icons/docs.svg"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" commandId="org.tilewright.showDocs" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F12" commandId="org.tilewright.goToDefinition" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F12" commandId="org.tilewright.findReferences" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F2" commandId="org.tilewright.renameSymbol" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.tilewright.toggleComment" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+SPACE" commandId="org.tilewright.showParameters" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?before=org.tilewright.play">
      <menu id="org.tilewright.code" label="Code" mnemonic="C"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.code">
      <command commandId="org.tilewright.newScript" label="New Script…"/>
      <separator name="assist" visible="true"/>
      <command commandId="org.eclipse.ui.edit.text.contentAssist.proposals" label="Complete" icon="platform:/plugin/org.tilewright.ui/icons/keyword.svg"/>
      <command commandId="org.tilewright.showParameters" label="Show Parameters"/>
      <separator name="navigate" visible="true"/>
      <command commandId="org.tilewright.goToDefinition" label="Go to Definition"/>
      <command commandId="org.tilewright.findReferences" label="Find References"/>
      <command commandId="org.eclipse.ui.edit.text.goto.line" label="Go to Line…" icon="platform:/plugin/org.tilewright.ui/icons/down.svg"/>
      <separator name="change" visible="true"/>
      <command commandId="org.tilewright.renameSymbol" label="Rename Symbol…"/>
      <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" icon="platform:/plugin/org.tilewright.ui/icons/wand.svg"/>
      <command commandId="org.tilewright.toggleComment" label="Toggle Comment"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.code">
      <command commandId="org.tilewright.goToDefinition" label="Go to Definition"/>
      <command commandId="org.tilewright.findReferences" label="Find References"/>
      <command commandId="org.tilewright.showDocs" label="Docs"/>
      <separator name="change" visible="true"/>
      <command commandId="org.tilewright.renameSymbol" label="Rename Symbol…"/>
      <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" icon="platform:/plugin/org.tilewright.ui/icons/wand.svg"/>
      <command commandId="org.tilewright.toggleComment" label="Toggle Comment"/>
      <separator name="clipboard" visible="true"/>
      <command commandId="org.eclipse.ui.edit.cut" label="Cut" icon="platform:/plugin/org.tilewright.ui/icons/cut.svg"/>
      <command commandId="org.eclipse.ui.edit.copy" label="Copy" icon="platform:/plugin/org.tilewright.ui/icons/copy.svg"/>
      <command commandId="org.eclipse.ui.edit.paste" label="Paste" icon="platform:/plugin/org.tilewright.ui/icons/paste.svg"/>
      <separator name="additions" visible="true"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.edit?endof=more">
      <command commandId="org.eclipse.ui.edit.findReplace" label="Find and Replace…" icon="platform:/plugin/org.tilewright.ui/icons/search.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.scene?endof=add">
      <command commandId="org.tilewright.nodeScript" label="New Script…"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.hierarchy?after=org.tilewright.makePrefab">
      <command commandId="org.tilewright.nodeScript" label="New Script…"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.tilewright.assets?after=org.tilewright.newScene">
      <command commandId="org.tilewright.newScript" label="New Script…"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?after=views">
      <command commandId="org.eclipse.ui.views.showView" label="Outline" icon="platform:/plugin/org.tilewright.ui/icons/outline.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tilewright.outline"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.help?after=help">
      <command commandId="org.tilewright.showTutorial" label="Tutorial"/>
      <command commandId="org.tilewright.showDocs" label="Docs"/>
    </menuContribution>
  </extension>
</plugin>
