/** Geometry that several packages share. */
@NullMarked
package dev.copra.math.internal;

import org.jspecify.annotations.NullMarked;
