<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>releng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.tilewright.benchmarks</artifactId>
  <packaging>eclipse-plugin</packaging>

  <description>What ./bench runs. The build only compiles it, so that it keeps up with the bundles that it calls.</description>
</project>
