package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hears events while a node is running.
 *
 * <p>Without a name, the method's one parameter that is no {@link Service} says what to hear: every object of that
 * type that is passed to {@code post}. With a name it hears the custom events of that name, and may take the
 * {@code EventCustom}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnEvent {
    /** The name of the custom events to hear; empty to listen by type. */
    String value() default "";
}
