<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.tilewright.ui.lua</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <!-- The manual, for the Docs view. It makes its own pages of the API. -->
      <resource>
        <directory>${root}/docs</directory>
        <targetPath>manual</targetPath>
        <includes><include>*.md</include></includes>
        <excludes>
          <exclude>architecture.md</exclude>
          <exclude>performance.md</exclude>
          <exclude>lua-api.md</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
