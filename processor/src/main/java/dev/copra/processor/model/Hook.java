package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One hook annotation on one method.
 *
 * @param signature the name and erased parameter types, by which an override is recognised
 * @param suppressions the warnings that calling it would raise
 */
public record Hook(
        HookKind kind,
        Options options,
        String method,
        String signature,
        List<Argument> arguments,
        boolean returnsBoolean,
        Set<String> suppressions) {

    /** Returns a copy that suppresses more warnings. */
    public Hook suppressing(Set<String> more) {
        Set<String> all = Stream.concat(suppressions.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
        return new Hook(kind, options, method, signature, arguments, returnsBoolean, all);
    }

    /** What is passed for one parameter. */
    public sealed interface Argument {}

    /** The event's value: dt, the touch, the key or the event. */
    public record Value() implements Argument {}

    /** A service of the game. */
    public record Service(ClassName type) implements Argument {}

    /** What the annotation says. */
    public sealed interface Options {}

    /** For an annotation without values. */
    public record NoOptions() implements Options {}

    /** For {@code @OnUpdate}. */
    public record Priority(int value) implements Options {}

    /** For {@code @Every}. */
    public record Timer(float interval, float delay, int repeat) implements Options {}

    /** For the key hooks: the names of constants of {@code Key}. */
    public record Keys(List<String> names) implements Options {}

    /** For {@code @OnEvent} with a name. */
    public record EventName(String value) implements Options {}

    /** For {@code @OnEvent} without a name. */
    public record EventType(ClassName value) implements Options {}
}
