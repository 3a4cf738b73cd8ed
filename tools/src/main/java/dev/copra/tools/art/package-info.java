/** Draws the art of the samples. */
@NullMarked
package dev.copra.tools.art;

import org.jspecify.annotations.NullMarked;
