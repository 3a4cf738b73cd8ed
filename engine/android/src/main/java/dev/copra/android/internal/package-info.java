/** Ties one game to the Activities that show it, one after another. Not for games. */
@NullMarked
package dev.copra.android.internal;

import org.jspecify.annotations.NullMarked;
