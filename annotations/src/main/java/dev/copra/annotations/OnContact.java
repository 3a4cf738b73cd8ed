package dev.copra.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs when a shape of the node's {@code PhysicsBody} begins to touch another body's, and again when they separate. The
 * method may take the {@code PhysicsContact}, which tells the two apart. It needs {@code copra-physics}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnContact {}
