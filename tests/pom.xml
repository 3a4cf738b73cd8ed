<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>copra-tests</artifactId>
  <name>Copra tests</name>
  <description>Tests and benchmarks that cross modules.</description>
  <packaging>pom</packaging>

  <modules>
    <module>compile</module>
    <module>manual</module>
    <module>engine</module>
    <module>conformance</module>
    <module>window</module>
    <module>endurance</module>
    <module>android</module>
    <module>benchmarks</module>
    <module>install</module>
  </modules>
</project>
