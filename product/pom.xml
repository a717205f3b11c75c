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
      <plugin>
        <!-- Commands start from an unsigned copy of the framework. Java checks a signed jar at every start, and leaves its
             classes out of the class archive. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <property name="products" value="${project.build.directory}/products/tilewright"/>
                <zip destfile="${products}/linux/gtk/x86_64/framework.jar" compress="false">
                  <restrict>
                    <archives>
                      <zips><fileset dir="${products}/linux/gtk/x86_64/plugins" includes="org.eclipse.osgi_*.jar"/></zips>
                    </archives>
                    <not><name regex="^META-INF/[^/]*\.(SF|RSA)$"/></not>
                  </restrict>
                </zip>
                <copy file="${products}/linux/gtk/x86_64/framework.jar" todir="${products}/win32/win32/x86_64"/>
                <copy file="${products}/linux/gtk/x86_64/framework.jar" todir="${products}/macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
