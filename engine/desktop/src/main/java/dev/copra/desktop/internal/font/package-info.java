/** Fonts on the desktop, through FreeType. */
@NullMarked
package dev.copra.desktop.internal.font;

import org.jspecify.annotations.NullMarked;
