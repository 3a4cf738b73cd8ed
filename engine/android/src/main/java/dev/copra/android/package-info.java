/** Runs a game on Android. A game adds a subclass of {@link dev.copra.android.CopraActivity}. */
@NullMarked
package dev.copra.android;

import org.jspecify.annotations.NullMarked;
