/** Arithmetic that the engine's packages share. */
@NullMarked
package dev.copra.math.internal;

import org.jspecify.annotations.NullMarked;
