/** Fonts, their glyphs, and the layout of lines. */
@NullMarked
package dev.copra.text.internal;

import org.jspecify.annotations.NullMarked;
