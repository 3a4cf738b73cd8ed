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

  <artifactId>copra-samples-android</artifactId>
  <name>Copra sample for Android</name>
  <description>The shooter as an APK.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-samples</artifactId>
      <!-- The shooter has no Lua, which would need its native libraries for Android. -->
      <exclusions>
        <exclusion>
          <groupId>dev.copra</groupId>
          <artifactId>copra-lua</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-android</artifactId>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Android's classes carry annotations whose own classes are not in its jar. -->
            <arg>-Xlint:-classfile</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>dev.copra</groupId>
        <artifactId>copra-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>apk</goal>
            </goals>
            <configuration>
              <apk>${project.build.directory}/shooter.apk</apk>
              <icon>../src/main/resources/hello/logo.png</icon>
              <shrink>true</shrink>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
