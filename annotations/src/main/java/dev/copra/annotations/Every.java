package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs on a timer while a node is running. The method may take {@code float dt}, the seconds that the call stands for.
 * Its name is the timer's key for {@code unschedule} and {@code reschedule}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Every {
    /** The {@link #repeat} of a timer that never ends. */
    int FOREVER = -1;

    /** Seconds between calls; 0 means every frame. */
    float value();

    /** Seconds until the first call; 0 means one interval. */
    float delay() default 0;

    /** How many calls follow the first, so 0 means once. */
    int repeat() default FOREVER;
}
