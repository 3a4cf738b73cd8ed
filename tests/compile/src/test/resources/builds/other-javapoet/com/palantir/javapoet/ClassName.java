package com.palantir.javapoet;

/** Stands for a version with none of the methods that Copra calls. */
public final class ClassName {}
