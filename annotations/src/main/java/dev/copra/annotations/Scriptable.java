package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets scripts use a class. For {@code Ship} the processor writes {@code ShipBinding} and declarations for editors; list
 * the class in {@link GameDelegate#bindings}.
 *
 * <p>Scripts get its public members, its {@link Create} members and its hooks, except those marked {@link Hidden}. They
 * can extend it unless it is final, and override whatever a Java subclass could. A record is a value: scripts see a
 * plain object or table with its components.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Scriptable {
    /** The global that holds the class in scripts. */
    String value() default "game";

    /** Whether {@code getSpeed} and {@code setSpeed} are also the property {@code speed}. */
    boolean properties() default true;
}
