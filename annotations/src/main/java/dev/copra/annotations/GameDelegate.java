package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the class that starts a game. For {@code Stars} the processor writes {@code StarsLauncher}, an
 * {@code ApplicationDelegate} with a {@code main} method.
 *
 * <p>The class needs a non-private constructor without parameters. Its hooks are {@link OnLaunch},
 * {@link OnBackground}, {@link OnForeground} and {@link OnShutdown}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GameDelegate {
    /** The window's title; by default the class's simple name. */
    String title() default "";

    /**
     * Names the folder that saves go to, so it must never change once a game has shipped; by default the class's
     * qualified name. It is made of letters, digits, {@code _}, {@code $} and {@code -}, in parts joined by dots.
     */
    String id() default "";

    /** The width that the game is laid out for, in points, from 1 to 16384. The window opens at this size. */
    int designWidth() default 960;

    /** The height that the game is laid out for, in points, from 1 to 16384. */
    int designHeight() default 640;

    /** How the design size is fitted to a window of another shape. */
    ResolutionPolicy policy() default ResolutionPolicy.SHOW_ALL;

    /** Frames a second, from 1 to 1000. */
    int fps() default 60;

    /** Whether the frame rate and the draw calls are shown in a corner. */
    boolean displayStats() default false;

    /** Folders under the resource root that are searched for assets, in order, before the root itself. */
    String[] searchPaths() default {};

    /**
     * A {@code .lua}, {@code .js} or {@code project.json} file that runs once the launch hooks have, found through the
     * search paths. It needs the dependency {@code copra-lua} or {@code copra-js}.
     */
    String startupScript() default "";

    /** The game's {@link Scriptable} classes. The scriptable classes that these extend or name come along. */
    Class<?>[] bindings() default {};
}
