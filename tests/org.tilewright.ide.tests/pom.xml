<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.tilewright.ide.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <dependencies>
    <!-- So that a build of these tests alone includes all that they start. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>org.tilewright.ide.feature</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement>
                <type>eclipse-feature</type>
                <id>org.tilewright.ide.feature</id>
                <versionRange>0.0.0</versionRange>
              </requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <configuration>
          <product>org.tilewright.ide.product</product>
          <systemProperties>
            <tilewright.home>${project.build.directory}/work/home</tilewright.home>
            <tilewright.install>${root}</tilewright.install>
          </systemProperties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
