<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-bom</artifactId>
  <packaging>pom</packaging>
  <name>Copra BOM</name>
  <description>Gives all of Copra's artifacts one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-android</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-physics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-js</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-lua</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-player</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Installs it without its parent, whose versions of other libraries are no business of a game's. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <flattenMode>bom</flattenMode>
              <pomElements>
                <dependencies>remove</dependencies>
                <properties>remove</properties>
              </pomElements>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
