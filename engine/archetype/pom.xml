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

  <artifactId>copra-archetype</artifactId>
  <packaging>maven-archetype</packaging>
  <name>Copra archetype</name>
  <description>Makes a small working game, with a test and its build.</description>

  <build>
    <extensions>
      <extension>
        <groupId>org.apache.maven.archetype</groupId>
        <artifactId>archetype-packaging</artifactId>
        <version>3.4.1</version>
      </extension>
    </extensions>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <!-- The game's picture and sound are those that the tools make for the samples. -->
      <resource>
        <directory>../../generated-samples/src/main/resources/hello</directory>
        <targetPath>archetype-resources/src/main/resources</targetPath>
        <includes>
          <include>logo.png</include>
        </includes>
      </resource>
      <resource>
        <directory>../../generated-samples/src/main/resources/platformer</directory>
        <targetPath>archetype-resources/src/main/resources</targetPath>
        <includes>
          <include>jump.wav</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <!-- The usual ${...} is left for the archetype to fill, and .gitignore is kept. -->
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>%%</delimiter>
          </delimiters>
          <addDefaultExcludes>false</addDefaultExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-archetype-plugin</artifactId>
        <version>3.4.1</version>
        <configuration>
          <useDefaultExcludes>false</useDefaultExcludes>
        </configuration>
        <executions>
          <!-- It is tested in tests/install. -->
          <execution>
            <id>default-integration-test</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
