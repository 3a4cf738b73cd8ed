package dev.copra.script.internal;

import dev.copra.spi.ScriptType;
import org.jspecify.annotations.Nullable;

/** A field, a record's component, or a getter with its setter if it has one. */
public record BoundProperty(
        String name,
        ScriptType type,
        BoundMethod getter,
        @Nullable BoundMethod setter) {}
