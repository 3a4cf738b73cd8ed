<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.copra</groupId>
  <artifactId>copra-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Copra</name>
  <description>A 2D game engine for Java in the cocos2d tradition.</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <modules>
    <module>annotations</module>
    <module>processor</module>
    <module>engine/core</module>
    <module>engine/desktop</module>
    <module>engine/testing</module>
    <module>engine/physics</module>
    <module>engine/js</module>
    <module>engine/lua</module>
    <module>engine/res</module>
    <module>engine/player</module>
    <module>engine/bom</module>
    <module>generated-samples</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Error Prone stops at the first file with a warning; -Djavac.warnings=-Xlint lists them all. -->
    <javac.warnings>-Werror</javac.warnings>
    <android.version>15-robolectric-14663667-2</android.version>
    <auto-service.version>1.1.1</auto-service.version>
    <!-- JDK 25 warns about LWJGL's native calls without the first. Tests end too soon to repay the optimising compiler
         and the concurrent collector. Those that weigh the heap need a collection to leave no dead objects standing.
         A module adds its own flags after these. -->
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0</test.jvm.flags>
  </properties>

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
        <artifactId>copra-res</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-player</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-samples</artifactId>
        <version>${project.version}</version>
      </dependency>
      <!-- Android's classes to compile against, from Maven Central, so that no SDK is needed. -->
      <dependency>
        <groupId>org.robolectric</groupId>
        <artifactId>android-all</artifactId>
        <version>${android.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <!-- Only the jar gets the descriptor, so that the build and its tests stay on the class path. -->
        <plugin>
          <groupId>org.moditect</groupId>
          <artifactId>moditect-maven-plugin</artifactId>
          <version>1.3.0.Final</version>
          <executions>
            <execution>
              <phase>package</phase>
              <goals>
                <goal>add-module-info</goal>
              </goals>
              <configuration>
                <module>
                  <moduleInfoFile>${project.basedir}/src/main/module/module-info.java</moduleInfoFile>
                </module>
                <jvmVersion>base</jvmVersion>
                <overwriteExistingFiles>true</overwriteExistingFiles>
                <failOnWarning>false</failOnWarning>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.3.1</version>
          <executions>
            <execution>
              <phase>verify</phase>
              <goals>
                <goal>jar-no-fork</goal>
              </goals>
              <configuration>
                <excludeResources>true</excludeResources>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <executions>
            <execution>
              <phase>verify</phase>
              <goals>
                <goal>jar</goal>
              </goals>
              <configuration>
                <legacyMode>true</legacyMode>
                <!-- This runs when users install, which a slip in a comment should not stop. -->
                <doclint>none</doclint>
                <quiet>true</quiet>
                <use>false</use>
                <detectOfflineLinks>false</detectOfflineLinks>
                <!-- JDK 17's javadoc crashes if the internal packages are left out. -->
                <groups>
                  <group>
                    <title>API</title>
                    <packages>dev.copra.*</packages>
                  </group>
                  <group>
                    <title>Internal, and free to change</title>
                    <packages>dev.copra.*.internal*</packages>
                  </group>
                </groups>
                <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Parameter names reach the factories and messages of games that extend our classes. -->
          <parameters>true</parameters>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
            <arg>${javac.warnings}</arg>
            <!-- Otherwise each join of strings makes classes when it first runs, which slows a game's start. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>${test.jvm.flags}</argLine>
          <properties>
            <configurationParameters>
              jqwik.database = target/jqwik-database
              jqwik.reporting.onlyfailures = true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless another profile is named. -->
    <profile>
      <id>checks</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>engine/android</module>
        <module>engine/maven-plugin</module>
        <module>engine/archetype</module>
        <module>tests</module>
        <module>tools</module>
      </modules>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.copra</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Every module and test, without Spotless, Error Prone and NullAway. -->
    <profile>
      <id>quick</id>
      <modules>
        <module>engine/android</module>
        <module>engine/maven-plugin</module>
        <module>engine/archetype</module>
        <module>tests</module>
      </modules>
    </profile>

    <!-- Packs the sample game as generated-samples/android/target/shooter.apk, which takes Android's tools. -->
    <profile>
      <id>android</id>
      <modules>
        <module>engine/android</module>
        <module>engine/maven-plugin</module>
        <module>generated-samples/android</module>
      </modules>
    </profile>

    <!-- Puts all that a game is built with into the local repository, unchecked and untested. -->
    <profile>
      <id>install</id>
      <modules>
        <module>engine/android</module>
        <module>engine/maven-plugin</module>
        <module>engine/archetype</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>install</defaultGoal>
      </build>
    </profile>

    <!-- Builds just enough to play the sample game; generated-samples starts it. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
