/** Immutable points, sizes, rectangles, transforms and colours. */
@NullMarked
package dev.copra.math;

import org.jspecify.annotations.NullMarked;
