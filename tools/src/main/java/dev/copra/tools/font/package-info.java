/** Draws Copra Sans, the engine's default font. */
@NullMarked
package dev.copra.tools.font;

import org.jspecify.annotations.NullMarked;
