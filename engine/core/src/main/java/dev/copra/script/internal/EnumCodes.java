package dev.copra.script.internal;

import dev.copra.render.BlendFunc;
import dev.copra.spi.ScriptType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The numbers that stand for enum constants in one language: ordinals, unless cocos2d has others. */
final class EnumCodes {
    private final Map<Class<?>, ToIntFunction<Enum<?>>> codes = new HashMap<>();

    EnumCodes() {
        set(BlendFunc.Factor.class, BlendFunc.Factor::glValue);
    }

    <E extends Enum<E>> void set(Class<E> type, ToIntFunction<E> codeOf) {
        codes.put(type, constant -> codeOf.applyAsInt(type.cast(constant)));
    }

    int codeOf(Enum<?> constant) {
        ToIntFunction<Enum<?>> own = codes.get(constant.getDeclaringClass());
        return own == null ? ordinal(constant) : own.applyAsInt(constant);
    }

    /** Returns the constant with a number or a name. */
    @Nullable
    Enum<?> find(ScriptType type, @Nullable Object value) {
        for (Enum<?> constant : type.constants()) {
            if (value instanceof Double number
                    ? number == codeOf(constant)
                    : constant.name().equals(value)) {
                return constant;
            }
        }
        return null;
    }

    @SuppressWarnings("EnumOrdinal") // Scripts get the numbers by name, and nothing stores them.
    private static int ordinal(Enum<?> constant) {
        return constant.ordinal();
    }
}
