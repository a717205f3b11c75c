<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="validators" name="Validators" schema="schema/validators.exsd"/>

  <extension point="org.tilewright.editing.validators">
    <validator name="Unsettled conflicts" extensions="scene,tileset,tilewright" class="org.tilewright.editing.check.builtin.UnsettledConflicts"/>
    <validator name="Missing files" extensions="scene,tileset,tilewright" class="org.tilewright.editing.check.builtin.MissingFiles"/>
    <validator name="Dead references" extensions="scene,tileset" class="org.tilewright.editing.check.builtin.DeadReferences"/>
    <validator name="Dead cells" extensions="scene" class="org.tilewright.editing.check.builtin.DeadCells"/>
    <validator name="Half-drawn terrains" extensions="tileset" class="org.tilewright.editing.check.builtin.HalfDrawnTerrains"/>
    <validator name="Lua problems" extensions="lua" markedByEditor="true" class="org.tilewright.editing.check.builtin.ScriptProblems"/>
  </extension>
</plugin>
