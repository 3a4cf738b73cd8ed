<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0"
                      name="copra-archetype">
  <requiredProperties>
    <!-- Maven's own default is the group, which would give all of an author's games one id, and so the same saves. -->
    <requiredProperty key="package">
      <defaultValue>${groupId.replaceAll('[^\w.]', '').replaceAll('\.(?=\d)', '.g')}.${artifactId.replaceAll('\W', '').replaceAll('^(?=\d)', 'g').toLowerCase()}</defaultValue>
    </requiredProperty>
  </requiredProperties>
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
      <includes>
        <include>*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
      <includes>
        <include>*.java</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/main/resources</directory>
      <includes>
        <include>*.*</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
        <include>.gitignore</include>
        <include>.mvn/jvm.config</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
