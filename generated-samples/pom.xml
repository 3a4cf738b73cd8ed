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

  <artifactId>copra-samples</artifactId>
  <name>Copra samples</name>
  <description>Games made of annotated classes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-js</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-lua</artifactId>
    </dependency>
    <!-- Only so that the reactor builds it first. -->
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-testing</artifactId>
      <scope>test</scope>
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
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <properties>
        <!-- Or -Dsample=platformer, sweeper, siege, gallery or hello. -->
        <sample>shooter</sample>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>play</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>--enable-native-access=ALL-UNNAMED</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>-Dsample=${sample}</argument>
                    <argument>dev.copra.samples.Demo</argument>
                    <argument>${project.build.directory}/${sample}.png</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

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
                    <include>**/gallery/*Test</include>
                    <include>PictureTest, HelloWorldTest</include>
                  </includes>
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
