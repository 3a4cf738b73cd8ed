/** Plays sounds with Android's SoundPool and MediaPlayer. */
@NullMarked
package dev.copra.android.internal.audio;

import org.jspecify.annotations.NullMarked;
