<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.tilewright.launcher.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <dependencies>
    <!-- These tests run the product, so it is built first. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>product</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
