<?xml version="1.0" encoding="UTF-8"?>
<fragment>
  <extension point="org.tilewright.render.painters">
    <painter package="urn:example:gauges" component="Gauge" class="org.tilewright.render.GaugePainter"/>
    <painter package="urn:example:gauges" component="Lost" class="org.tilewright.render.NoSuchPainter"/>
  </extension>
</fragment>
