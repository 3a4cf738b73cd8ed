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

  <artifactId>copra-tests-install</artifactId>
  <name>Copra install tests</name>
  <description>Does what a new user does: clones Copra, installs it, and makes and ships a game with it.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${test.jvm.flags} -Djava.awt.headless=true</argLine>
          <!-- Java names files outside ASCII only in a UTF-8 locale. The builds and games inherit it. -->
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <copra.checkout>${project.basedir}/../..</copra.checkout>
            <copra.version>${project.version}</copra.version>
            <copra.maven>${maven.home}/bin/mvn</copra.maven>
            <copra.downloads>${settings.localRepository}</copra.downloads>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- They take minutes, so "mvn test" and "mvn package" leave them out. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
