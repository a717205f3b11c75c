<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.tilewright.headless"><category name="tilewright"/></feature>
  <feature id="org.tilewright.ide.feature"><category name="tilewright"/></feature>
  <category-def name="tilewright" label="Tilewright"/>
</site>
