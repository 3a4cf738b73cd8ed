package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hears touches anywhere, the left mouse button included. The method may take the {@code Touch}, which knows its phase.
 *
 * <p>A method that returns boolean claims and swallows a touch by returning true when it begins, and hears the later
 * phases of claimed touches only. A void method hears every phase and swallows nothing.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnTouch {}
