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

  <artifactId>copra-tests-manual</artifactId>
  <name>Copra manual tests</name>
  <description>The manual's examples and the tutorial's game, and the tests that hold the pages to them.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <art>${project.basedir}/../../generated-samples/src/main/resources</art>
  </properties>

  <dependencies>
    <!-- It brings the host, physics and both languages, and writes Res. -->
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-player</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-heading-anchor</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${art}/hello</directory>
      </resource>
      <resource>
        <directory>${art}/platformer</directory>
        <includes>
          <include>jump.wav</include>
        </includes>
      </resource>
      <resource>
        <directory>${art}/shooter</directory>
        <includes>
          <include>ship.png</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>res</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.copra.player.internal.Player</argument>
                <argument>res</argument>
                <argument>--package=com.example.coconuts</argument>
                <argument>--out=${project.build.directory}/generated-sources/copra</argument>
                <argument>${art}/hello</argument>
                <argument>${art}/platformer</argument>
                <argument>${art}/gallery/sheets</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/copra</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.copra</groupId>
              <artifactId>copra-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
