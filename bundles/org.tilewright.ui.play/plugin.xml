<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.services">
    <serviceFactory factoryClass="org.tilewright.ui.play.PlayFactory">
      <service serviceClass="org.tilewright.ui.play.Play"/>
    </serviceFactory>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tilewright.debugger" name="Debugger" class="org.tilewright.ui.play.DebuggerView" icon="platform:/plugin/org.tilewright.ui/icons/debug.svg" category="org.tilewright.views"/>
  </extension>

  <extension id="breakpoint" name="Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.lineBreakpointMarker"/>
    <persistent value="true"/>
  </extension>

  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.tilewright.ui.play.breakpoint" name="Lua Breakpoint" markerType="org.tilewright.ui.play.breakpoint" class="org.tilewright.ui.play.LuaBreakpoint"/>
  </extension>

  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.tilewright.breakpoint" markerType="org.tilewright.ui.play.breakpoint"/>
    <type name="org.tilewright.stopped"/>
  </extension>

  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.tilewright.breakpoint" label="Breakpoints" annotationImageProvider="org.tilewright.ui.play.RulerIcons" presentationLayer="6" includeOnPreferencePage="false" verticalRulerPreferenceKey="tilewrightBreakpointRuler" verticalRulerPreferenceValue="true" overviewRulerPreferenceKey="tilewrightBreakpointOverview" overviewRulerPreferenceValue="true" textPreferenceKey="tilewrightBreakpointText" textPreferenceValue="false" colorPreferenceKey="tilewrightBreakpointColor" colorPreferenceValue="229,86,75"/>
    <specification annotationType="org.tilewright.stopped" label="Stopped Line" annotationImageProvider="org.tilewright.ui.play.RulerIcons" presentationLayer="7" includeOnPreferencePage="false" verticalRulerPreferenceKey="tilewrightStoppedRuler" verticalRulerPreferenceValue="true" overviewRulerPreferenceKey="tilewrightStoppedOverview" overviewRulerPreferenceValue="true" textPreferenceKey="tilewrightStoppedText" textPreferenceValue="true" textStylePreferenceKey="tilewrightStoppedStyle" textStylePreferenceValue="BOX" colorPreferenceKey="tilewrightStoppedColor" colorPreferenceValue="242,192,64"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.play" name="Play Scene" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands" description="Play the scene as it is here, saved or not."/>
    <command id="org.tilewright.playHere" name="Play from the Pointer" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands" description="Start the player at the pointer, or else in the middle of the view."/>
    <command id="org.tilewright.playGame" name="Play Game" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands" description="Play from the project's start scene."/>
    <command id="org.tilewright.pause" name="Pause" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands"/>
    <command id="org.tilewright.stepFrame" name="Step a Frame" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands"/>
    <command id="org.tilewright.stop" name="Stop" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands"/>
    <command id="org.tilewright.showColliders" name="Show Colliders in the Game" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.PlayCommands"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.play" icon="platform:/plugin/org.tilewright.ui/icons/play.svg"/>
    <image commandId="org.tilewright.playHere" icon="platform:/plugin/org.tilewright.ui/icons/play-here.svg"/>
    <image commandId="org.tilewright.playGame" icon="platform:/plugin/org.tilewright.ui/icons/play.svg"/>
    <image commandId="org.tilewright.pause" icon="platform:/plugin/org.tilewright.ui/icons/pause.svg"/>
    <image commandId="org.tilewright.stepFrame" icon="platform:/plugin/org.tilewright.ui/icons/step-frame.svg"/>
    <image commandId="org.tilewright.stop" icon="platform:/plugin/org.tilewright.ui/icons/stop.svg"/>
    <image commandId="org.tilewright.showColliders" icon="platform:/plugin/org.tilewright.ui/icons/collision.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.play?endof=start">
      <command commandId="org.tilewright.play" label="Play Scene"/>
      <command commandId="org.tilewright.playHere" label="Play from the Pointer"/>
      <command commandId="org.tilewright.playGame" label="Play Game"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.play?endof=running">
      <command commandId="org.tilewright.pause" label="Pause" style="toggle"/>
      <command commandId="org.tilewright.stepFrame" label="Step a Frame"/>
      <command commandId="org.tilewright.stop" label="Stop"/>
      <command commandId="org.tilewright.showColliders" label="Show Colliders in the Game" style="toggle"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="F5" commandId="org.tilewright.play" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F6" commandId="org.tilewright.playHere" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+F5" commandId="org.tilewright.playGame" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F7" commandId="org.tilewright.pause" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F8" commandId="org.tilewright.stepFrame" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F5" commandId="org.tilewright.stop" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tilewright.resume" name="Continue" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands" description="F5 does this too while Lua is stopped."/>
    <command id="org.tilewright.stepOver" name="Step Over" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.stepIn" name="Step In" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.stepOut" name="Step Out" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.breakpoint" name="Toggle Breakpoint" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.breakpointCondition" name="Breakpoint Condition" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.clearBreakpoints" name="Remove All Breakpoints" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
    <command id="org.tilewright.stopOnErrors" name="Stop on Errors" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands" description="Stop in the debugger where a script fails."/>
    <command id="org.tilewright.showDebugger" name="Debugger" categoryId="org.tilewright.category.play" defaultHandler="org.tilewright.ui.play.DebugCommands"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tilewright.resume" icon="platform:/plugin/org.tilewright.ui/icons/resume.svg"/>
    <image commandId="org.tilewright.stepOver" icon="platform:/plugin/org.tilewright.ui/icons/step-over.svg"/>
    <image commandId="org.tilewright.stepIn" icon="platform:/plugin/org.tilewright.ui/icons/step-in.svg"/>
    <image commandId="org.tilewright.stepOut" icon="platform:/plugin/org.tilewright.ui/icons/step-out.svg"/>
    <image commandId="org.tilewright.breakpoint" icon="platform:/plugin/org.tilewright.ui/icons/breakpoint.svg"/>
    <image commandId="org.tilewright.breakpointCondition" icon="platform:/plugin/org.tilewright.ui/icons/condition.svg"/>
    <image commandId="org.tilewright.clearBreakpoints" icon="platform:/plugin/org.tilewright.ui/icons/remove.svg"/>
    <image commandId="org.tilewright.stopOnErrors" icon="platform:/plugin/org.tilewright.ui/icons/problems.svg"/>
    <image commandId="org.tilewright.showDebugger" icon="platform:/plugin/org.tilewright.ui/icons/debug.svg"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.play?endof=steps">
      <command commandId="org.tilewright.resume" label="Continue"/>
      <command commandId="org.tilewright.stepOver" label="Step Over"/>
      <command commandId="org.tilewright.stepIn" label="Step In"/>
      <command commandId="org.tilewright.stepOut" label="Step Out"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.play?endof=breakpoints">
      <command commandId="org.tilewright.breakpoint" label="Toggle Breakpoint"/>
      <command commandId="org.tilewright.breakpointCondition" label="Breakpoint Condition"/>
      <command commandId="org.tilewright.clearBreakpoints" label="Remove All Breakpoints"/>
      <command commandId="org.tilewright.stopOnErrors" label="Stop on Errors" style="toggle"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.tilewright.view?endof=views">
      <command commandId="org.tilewright.showDebugger" label="Debugger"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="F10" commandId="org.tilewright.stepOver" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F11" commandId="org.tilewright.stepIn" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F11" commandId="org.tilewright.stepOut" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F9" commandId="org.tilewright.breakpoint" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F9" commandId="org.tilewright.breakpointCondition" contextId="org.tilewright.keys.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.tilewright.tools?endof=tools">
      <dynamic id="org.tilewright.projectTools" class="org.tilewright.ui.play.ToolsMenu"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.tilewright.ui.play.Startup"/>
  </extension>

  <extension point="org.tilewright.ui.sections">
    <section package="urn:tilewright:model" component="Script" class="org.tilewright.ui.play.ScriptSection"/>
  </extension>

</plugin>
