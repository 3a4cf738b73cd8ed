/** Maps made in the Tiled editor. */
@NullMarked
package dev.copra.tilemap;

import org.jspecify.annotations.NullMarked;
