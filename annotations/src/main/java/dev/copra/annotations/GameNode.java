package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a subclass of {@code Node} that is not a scene. For {@code Ship} the processor writes {@code ShipWiring},
 * which connects its hooks, and {@code ShipFactory} unless the class is abstract.
 *
 * <p>A hook is a non-private instance method. It may take its event's value, any number of {@link Service}s, both or
 * nothing. Hooks run once per event: a superclass's first, then in source order. An override keeps the hook and its
 * place, and repeating the annotation on it replaces the settings.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GameNode {}
