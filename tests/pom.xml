<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tilewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>tests</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.tilewright.fixtures</module>
    <!-- The longest starts first. -->
    <module>org.tilewright.ide.tests</module>
    <module>org.tilewright.architecture.tests</module>
    <module>org.tilewright.model.tests</module>
    <module>org.tilewright.tiles.tests</module>
    <module>org.tilewright.aseprite.tests</module>
    <module>org.tilewright.lua.tests</module>
    <module>org.tilewright.assets.tests</module>
    <module>org.tilewright.render.tests</module>
    <module>org.tilewright.editing.tests</module>
    <module>org.tilewright.runtime.tests</module>
    <module>org.tilewright.player.tests</module>
    <module>org.tilewright.scripting.tests</module>
    <module>org.tilewright.format.tests</module>
    <module>org.tilewright.format.tiled.tests</module>
    <module>org.tilewright.format.ldtk.tests</module>
    <module>org.tilewright.format.aseprite.tests</module>
    <module>org.tilewright.cli.tests</module>
    <module>org.tilewright.launcher.tests</module>
  </modules>

  <properties>
    <!-- Tests with this tag run only under -Dtests.long -->
    <tests.excluded>long</tests.excluded>
    <tests.seconds>900</tests.seconds>
    <!-- JUnit reports nothing after running out of memory, which Tycho would take for success. -->
    <tests.options>-Xmx2g -XX:+ExitOnOutOfMemoryError -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true -Djoml.nounsafe=true -Dorg.lwjgl.opengl.contextAPI=native</tests.options>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-surefire-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <argLine>${tests.options}</argLine>
            <excludedGroups>${tests.excluded}</excludedGroups>
            <forkedProcessTimeoutInSeconds>${tests.seconds}</forkedProcessTimeoutInSeconds>
            <trimStackTrace>false</trimStackTrace>
            <systemProperties>
              <tilewright.checkout>${root}</tilewright.checkout>
            </systemProperties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <!-- Tests run only where they are built. -->
          <environments combine.self="override"/>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- With two threads, the UI tests then take one as soon as they can, and the other tests share the second. -->
      <id>after-the-product</id>
      <activation>
        <property><name>tests.all</name></property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.tilewright</groupId>
          <artifactId>product</artifactId>
          <version>0.1.0-SNAPSHOT</version>
          <type>pom</type>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>long</id>
      <activation>
        <property><name>tests.long</name></property>
      </activation>
      <properties>
        <tests.excluded>none()&amp;any()</tests.excluded>
        <tests.seconds>3600</tests.seconds>
      </properties>
    </profile>
  </profiles>
</project>
