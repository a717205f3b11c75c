<?xml version="1.0" encoding="UTF-8"?>
<fragment>
  <extension point="org.tilewright.runtime.behaviours">
    <behaviour package="urn:tilewright:model" component="Marker" class="org.tilewright.runtime.BehaviourTest$Herald"/>
  </extension>
  <extension point="org.tilewright.runtime.modules">
    <module name="dice" class="org.tilewright.runtime.BehaviourTest$Dice"/>
  </extension>
</fragment>
