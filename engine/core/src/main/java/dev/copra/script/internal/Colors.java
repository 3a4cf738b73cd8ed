package dev.copra.script.internal;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.spi.ScriptType;
import org.jspecify.annotations.Nullable;

/** Scripts have one kind of colour for the engine's two, and compute channels that stray out of range. */
final class Colors {
    private static final double FULL = 255;

    private Colors() {}

    static boolean isOptional(ScriptType type, String field) {
        return type.javaType() == Color4B.class && field.equals("a");
    }

    /** Returns a field of a value as its constructor should get it. */
    static @Nullable Object adjust(ScriptType type, @Nullable Object field) {
        if (type.javaType() != Color3B.class && type.javaType() != Color4B.class) {
            return field;
        }
        return field == null ? FULL : Math.max(0, Math.min(FULL, Inbound.number(field)));
    }
}
