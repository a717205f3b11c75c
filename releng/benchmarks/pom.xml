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

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <!-- JMH stays out of the target platform, and so out of the product. -->
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <extraClasspathElements>
            <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>${jmh.version}</version></dependency>
          </extraClasspathElements>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- ./bench calls this. -->
            <id>jmh</id>
            <configuration>
              <outputDirectory>${root}/.tools/benchmarks/jmh</outputDirectory>
              <artifactItems>
                <item><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>${jmh.version}</version></item>
                <item><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>${jmh.version}</version></item>
                <item><groupId>net.sf.jopt-simple</groupId><artifactId>jopt-simple</artifactId><version>5.0.4</version></item>
                <item><groupId>org.apache.commons</groupId><artifactId>commons-math3</artifactId><version>3.6.1</version></item>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
