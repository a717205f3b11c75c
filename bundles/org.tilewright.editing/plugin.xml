<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="validators" name="Validators" schema="schema/validators.exsd"/>
  <extension-point id="tools" name="Paint Tools" schema="schema/tools.exsd"/>

  <extension point="org.tilewright.editing.validators">
    <validator name="Unsettled conflicts" extensions="scene,tileset,tilewright" class="org.tilewright.editing.check.builtin.UnsettledConflicts"/>
    <validator name="Missing files" extensions="scene,tileset,tilewright" class="org.tilewright.editing.check.builtin.MissingFiles"/>
    <validator name="Dead references" extensions="scene,tileset" class="org.tilewright.editing.check.builtin.DeadReferences"/>
    <validator name="Dead cells" extensions="scene" class="org.tilewright.editing.check.builtin.DeadCells"/>
    <validator name="Half-drawn terrains" extensions="tileset" class="org.tilewright.editing.check.builtin.HalfDrawnTerrains"/>
    <validator name="Lua problems" extensions="lua" markedByEditor="true" class="org.tilewright.editing.check.builtin.ScriptProblems"/>
  </extension>

  <extension point="org.tilewright.editing.tools">
    <tool id="rectangle" name="Rectangle" icon="platform:/plugin/org.tilewright.ui/icons/rectangle.svg" class="org.tilewright.editing.paint.RectangleTool"/>
    <tool id="frame" name="Frame" icon="platform:/plugin/org.tilewright.ui/icons/frame.svg" class="org.tilewright.editing.paint.FrameTool"/>
    <tool id="line" name="Line" icon="platform:/plugin/org.tilewright.ui/icons/line.svg" class="org.tilewright.editing.paint.LineTool"/>
  </extension>
</plugin>
