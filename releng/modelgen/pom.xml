<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>releng</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>modelgen</artifactId>
  <packaging>jar</packaging>

  <description>Checks that the model's src-gen is what its .ecore generates, or with -Dmodelgen=write makes it so</description>

  <properties>
    <maven.compiler.release>21</maven.compiler.release>
    <modelgen>check</modelgen>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.eclipse.emf</groupId>
      <artifactId>org.eclipse.emf.codegen.ecore</artifactId>
      <version>2.46.0</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.tilewright.modelgen.ModelGenerator</argument>
                <argument>${modelgen}</argument>
                <argument>${root}/bundles/org.tilewright.model</argument>
                <argument>${project.build.directory}/fresh</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
