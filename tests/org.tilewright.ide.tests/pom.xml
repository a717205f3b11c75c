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

  <properties>
    <ui.display>${env.DISPLAY}</ui.display>
  </properties>

  <dependencies>
    <!-- Play starts the built product. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>product</artifactId>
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
          <environmentVariables>
            <DISPLAY>${ui.display}</DISPLAY>
          </environmentVariables>
          <systemProperties>
            <tilewright.home>${project.build.directory}/work/home</tilewright.home>
            <tilewright.install>${root}/product/target/products/tilewright/linux/gtk/x86_64</tilewright.install>
          </systemProperties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
