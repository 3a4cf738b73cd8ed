package dev.copra.processor.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a script can call.
 *
 * @param factories the {@code create} methods that a constructor or {@code init…} method yields
 */
public record BoundMember(
        Sort sort,
        String javaName,
        String scriptName,
        List<Parameter> parameters,
        boolean varargs,
        BoundType result,
        List<String> factories,
        Doc doc) {

    /** How Java reaches a member. */
    public enum Sort {
        CONSTRUCTOR,
        METHOD,
        FUNCTION,
        /** A record's method, which takes the record as its first parameter. */
        VALUE_METHOD,
        CONSTANT,
        FIELD_READ,
        FIELD_WRITE,
        /** A record's accessor. */
        COMPONENT;

        /** Returns whether it is called on an object. */
        public boolean hasSelf() {
            return this == METHOD || this == FIELD_READ || this == FIELD_WRITE || this == COMPONENT;
        }
    }

    /** A parameter; the last one of a member with varargs has the array's type. */
    public record Parameter(String name, BoundType type) {}

    /** Returns the types of the parameters and the result. */
    public Stream<BoundType> types() {
        return Stream.concat(parameters.stream().map(Parameter::type), Stream.of(result));
    }

    /** Returns whether a parameter takes any number of arguments. */
    public boolean takesMany(int index) {
        return varargs && index == parameters.size() - 1;
    }
}
