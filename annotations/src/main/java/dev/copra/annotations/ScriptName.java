package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives a {@link Scriptable} class, or one of its methods, another name in scripts: for when two would clash there. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface ScriptName {
    /** The name: ASCII letters, digits and {@code _}. */
    String value();
}
