/** Textures, sprite frames, blending and the view. */
@NullMarked
package dev.copra.render;

import org.jspecify.annotations.NullMarked;
