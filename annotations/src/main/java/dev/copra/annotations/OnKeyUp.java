package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs when a key is released, or when the window loses focus while it is held. The method may take the {@link Key},
 * and may return true to keep it from the nodes behind.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnKeyUp {
    /** The keys to hear; empty means any. */
    Key[] value() default {};
}
