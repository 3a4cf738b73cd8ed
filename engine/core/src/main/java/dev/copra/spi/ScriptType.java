package dev.copra.spi;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Java type as scripts meet it. Immutable. The methods that are not static, but {@link #orNull}, are for the engine. */
public final class ScriptType {
    /** How values of a type are converted. */
    public enum Kind {
        NOTHING,
        ANY,
        BOOLEAN,
        NUMBER,
        CHARACTER,
        STRING,
        ENUM,
        OBJECT,
        VALUE,
        LIST,
        SET,
        ARRAY,
        MAP,
        CALLBACK
    }

    /** {@code void}. */
    public static final ScriptType VOID = plain(Kind.NOTHING, void.class);
    /** {@code Object}. */
    public static final ScriptType ANY = plain(Kind.ANY, Object.class);
    /** {@code boolean}. */
    public static final ScriptType BOOLEAN = plain(Kind.BOOLEAN, boolean.class);
    /** {@code byte}. */
    public static final ScriptType BYTE = plain(Kind.NUMBER, byte.class);
    /** {@code short}. */
    public static final ScriptType SHORT = plain(Kind.NUMBER, short.class);
    /** {@code int}. */
    public static final ScriptType INT = plain(Kind.NUMBER, int.class);
    /** {@code long}. */
    public static final ScriptType LONG = plain(Kind.NUMBER, long.class);
    /** {@code float}. */
    public static final ScriptType FLOAT = plain(Kind.NUMBER, float.class);
    /** {@code double}. */
    public static final ScriptType DOUBLE = plain(Kind.NUMBER, double.class);
    /** {@code char}: a string of one character. */
    public static final ScriptType CHAR = plain(Kind.CHARACTER, char.class);
    /** {@code String}. */
    public static final ScriptType STRING = plain(Kind.STRING, String.class);

    private final Kind kind;
    private final Class<?> javaType;
    private final List<ScriptType> parts;
    private final @Nullable Object detail;
    private final int number;
    private final boolean boxed;
    private final boolean nullable;

    private ScriptType(Kind kind, Class<?> javaType, List<ScriptType> parts, @Nullable Object detail, int number) {
        this.kind = kind;
        this.javaType = javaType;
        this.parts = parts;
        this.detail = detail;
        this.number = number;
        this.boxed = false;
        this.nullable = false;
    }

    private ScriptType(ScriptType base, boolean boxed, boolean nullable) {
        this.kind = base.kind;
        this.javaType = base.javaType;
        this.parts = base.parts;
        this.detail = base.detail;
        this.number = base.number;
        this.boxed = boxed;
        this.nullable = nullable;
    }

    /** Returns the wrapper class of a primitive type. */
    public static ScriptType boxed(ScriptType primitive) {
        return new ScriptType(primitive, true, primitive.nullable);
    }

    /** Returns a scriptable class or interface, or a subclass of one. */
    public static ScriptType object(Class<?> type) {
        return plain(Kind.OBJECT, type);
    }

    /** Returns a scriptable record. */
    public static ScriptType value(Class<?> type) {
        return plain(Kind.VALUE, type);
    }

    /** Returns an enum, given its {@code values()}. */
    public static <E extends Enum<E>> ScriptType enumeration(Class<E> type, E[] values) {
        return new ScriptType(Kind.ENUM, type, List.of(), List.of(values), 0);
    }

    /** Returns a {@code List}, {@code Collection} or {@code Iterable}. */
    public static ScriptType list(ScriptType element) {
        return new ScriptType(Kind.LIST, List.class, List.of(element), null, 0);
    }

    /** Returns a {@code Set}. */
    public static ScriptType set(ScriptType element) {
        return new ScriptType(Kind.SET, Set.class, List.of(element), null, 0);
    }

    /** Returns an array type, given an empty array of it. */
    public static ScriptType array(ScriptType element, Object empty) {
        return new ScriptType(Kind.ARRAY, empty.getClass(), List.of(element), empty, 0);
    }

    /** Returns a {@code Map} whose keys are strings. */
    public static ScriptType map(ScriptType value) {
        return new ScriptType(Kind.MAP, Map.class, List.of(value), null, 0);
    }

    /** Returns a functional interface, which a binding's {@link Binding#adapt} makes from a function by a number. */
    public static ScriptType callback(
            Class<?> type, Binding<?> binding, int number, ScriptType result, ScriptType... parameters) {
        List<ScriptType> parts = new ArrayList<>(List.of(result));
        parts.addAll(List.of(parameters));
        return new ScriptType(Kind.CALLBACK, type, List.copyOf(parts), binding, number);
    }

    /** Returns this type with null allowed. */
    public ScriptType orNull() {
        return new ScriptType(this, boxed, true);
    }

    /** Returns how values are converted. */
    public Kind kind() {
        return kind;
    }

    /** Returns the erased type; for a wrapper class, its primitive. */
    public Class<?> javaType() {
        return javaType;
    }

    /** Returns the element type of a container, or a callback's result and then its parameters. */
    public List<ScriptType> parts() {
        return parts;
    }

    /** Returns whether a primitive stands for its wrapper class. */
    public boolean isBoxed() {
        return boxed;
    }

    /** Returns whether null is allowed. */
    public boolean isNullable() {
        return nullable;
    }

    /** Returns an enum's constants. */
    @SuppressWarnings("unchecked")
    public List<Enum<?>> constants() {
        return (List<Enum<?>>) requireNonNull(detail);
    }

    /** Returns an empty array of an array type. */
    public Object emptyArray() {
        return requireNonNull(detail);
    }

    /** Returns a function as an instance of a callback type. */
    public Object adapt(Callback function) {
        return ((Binding<?>) requireNonNull(detail)).adapt(number, function);
    }

    private static ScriptType plain(Kind kind, Class<?> javaType) {
        return new ScriptType(kind, javaType, List.of(), null, 0);
    }
}
