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

  <artifactId>copra-tests-engine</artifactId>
  <name>Copra engine tests</name>
  <description>The engine's behaviour and pictures, played through the test kit.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit logs through SLF4J, which warns when it has no provider. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the reactor builds it first. -->
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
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
      <!-- There is nothing here but tests. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the picture tests once more, on OpenGL ES 3.0. -->
    <profile>
      <id>gles</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>gles</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <includes>
                    <include>**/pictures/*Test</include>
                    <include>**/drawing/*Test</include>
                    <include>**/text/*Test</include>
                    <include>TileDrawingTest, TransitionPictureTest, Scale9SpriteTest</include>
                  </includes>
                  <!-- These count work or compare the engine with itself, whatever the GL. -->
                  <excludes>
                    <exclude>AllocationTest, FrameCostTest, RandomEditsTest</exclude>
                  </excludes>
                  <reportNameSuffix>gles</reportNameSuffix>
                  <systemPropertyVariables>
                    <copra.gles>true</copra.gles>
                  </systemPropertyVariables>
                  <environmentVariables>
                    <!-- Mesa would give 3.2, which allows more. -->
                    <MESA_GLES_VERSION_OVERRIDE>3.0</MESA_GLES_VERSION_OVERRIDE>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
