package dev.copra.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Java type as scripts meet it.
 *
 * @param java as generated code writes it
 * @param parts the element type of a container, or a callback's result and then its parameters
 * @param scriptName such as {@code cc.Node}; empty unless the type is a scriptable class or a subclass of one
 * @param names an enum's constants, a value's fields, or a callback's parameters
 */
public record BoundType(
        Kind kind,
        TypeName java,
        TypeName erased,
        Nullness nullness,
        List<BoundType> parts,
        String scriptName,
        List<String> names) {
    public static final BoundType VOID =
            new BoundType(Kind.VOID, TypeName.VOID, TypeName.VOID, Nullness.NEVER, List.of(), "", List.of());

    /** How values of a type are converted. */
    public enum Kind {
        VOID,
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

    /** Whether a value may be null. Code without nullness marks is given null, but editors are not told to expect it. */
    public enum Nullness {
        NEVER,
        UNMARKED,
        MARKED
    }

    /** Returns the element type of a container, or the result of a callback. */
    public BoundType first() {
        return parts.get(0);
    }

    /** Returns the parameters of a callback. */
    public List<BoundType> parameters() {
        return parts.subList(1, parts.size());
    }

    /** Returns this type and all within it. */
    public Stream<BoundType> flattened() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(BoundType::flattened));
    }
}
