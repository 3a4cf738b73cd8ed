/** Measures and draws glyphs with Android's Paint. */
@NullMarked
package dev.copra.android.internal.font;

import org.jspecify.annotations.NullMarked;
