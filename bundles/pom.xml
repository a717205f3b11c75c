<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tilewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.tilewright.lwjgl</module>
    <module>org.tilewright.launcher</module>
    <module>org.tilewright.model</module>
    <module>org.tilewright.tiles</module>
    <module>org.tilewright.aseprite</module>
    <module>org.tilewright.assets</module>
    <module>org.tilewright.render</module>
    <module>org.tilewright.editing</module>
    <module>org.tilewright.player</module>
    <module>org.tilewright.format</module>
    <module>org.tilewright.format.tiled</module>
    <module>org.tilewright.format.ldtk</module>
    <module>org.tilewright.format.aseprite</module>
    <module>org.tilewright.cli</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useProjectSettings>false</useProjectSettings>
          <compilerArgs>
            <arg>-properties</arg>
            <arg>${root}/releng/lint/compiler.properties</arg>
            <arg>-annotationpath</arg>
            <arg>${root}/releng/lint/annotations</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
