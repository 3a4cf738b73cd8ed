package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for a static factory method in the sibling class {@code XFactory}.
 *
 * <p>On a constructor it yields {@code create(…)}. On {@code initWithFoo(…)}, which returns void or boolean, it yields
 * {@code createWithFoo(…)} and {@code create(…)}; these call the constructor without parameters first, and throw
 * {@code CreationException} if the method returns false.
 *
 * <p>In a {@link GameNode} or {@link GameScene} with no such constructor, every non-private constructor counts.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.CONSTRUCTOR, ElementType.METHOD})
public @interface Create {
    /** With {@code "Name"}, the factory method is called {@code createWithName}. */
    String value() default "";

    /** False leaves out the plain {@code create(…)}, for when two would have the same parameters. */
    boolean plain() default true;
}
