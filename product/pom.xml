<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tilewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>product</artifactId>
  <packaging>eclipse-repository</packaging>

  <description>The p2 repository, and the products for Linux, Windows and macOS</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <skipArchive>true</skipArchive>
          <xzCompress>false</xzCompress>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <id>products</id>
            <goals><goal>materialize-products</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- -Darchives also packs each product, into target/products -->
      <id>archives</id>
      <activation>
        <property><name>archives</name></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-p2-director-plugin</artifactId>
            <executions>
              <execution>
                <id>archives</id>
                <goals><goal>archive-products</goal></goals>
                <configuration>
                  <formats>
                    <linux>tar.gz</linux>
                    <macosx>tar.gz</macosx>
                  </formats>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
