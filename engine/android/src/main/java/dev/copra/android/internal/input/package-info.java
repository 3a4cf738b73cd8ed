/** Turns events on the UI thread into calls on the game's. */
@NullMarked
package dev.copra.android.internal.input;

import org.jspecify.annotations.NullMarked;
