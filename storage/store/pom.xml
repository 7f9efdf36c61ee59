<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pitwall</groupId>
    <artifactId>pitwall</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>pitwall-store</artifactId>
  <description>Ordered keys and their versions, locks, transactions and splits. It knows no SQL.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pitwall</groupId>
      <artifactId>pitwall-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rocksdb</groupId>
      <artifactId>rocksdbjni</artifactId>
      <version>11.8.1</version>
    </dependency>
  </dependencies>
</project>
