package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;

/** The nullness marks that carry over into generated code. */
public final class Jspecify {
    public static final String PACKAGE = "org.jspecify.annotations";
    public static final ClassName NULLABLE = ClassName.get(PACKAGE, "Nullable");

    private Jspecify() {}
}
