/** The platformer's pixel art and its Tiled map. */
@NullMarked
package dev.copra.tools.platformer;

import org.jspecify.annotations.NullMarked;
