/** Rigid bodies on nodes. Lengths are in points, and angles in degrees, clockwise like a node's rotation. */
@NullMarked
package dev.copra.physics;

import org.jspecify.annotations.NullMarked;
