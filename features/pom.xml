<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tilewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>features</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.tilewright.headless</module>
    <module>org.tilewright.ide.feature</module>
  </modules>
</project>
