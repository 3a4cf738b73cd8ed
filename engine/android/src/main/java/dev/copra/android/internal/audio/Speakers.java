package dev.copra.android.internal.audio;

import android.media.AudioAttributes;

/** How a game's sound reaches the speakers. */
final class Speakers {
    private Speakers() {}

    static AudioAttributes game() {
        return new AudioAttributes.Builder()
                .setUsage(AudioAttributes.USAGE_GAME)
                .build();
    }

    static float left(float gain, float pan) {
        return Math.min(1, gain) * Math.min(1, 1 - pan);
    }

    static float right(float gain, float pan) {
        return left(gain, -pan);
    }

    /** Returns the nearest speed that Android's players have. */
    static float speed(float pitch) {
        return Math.max(0.5f, Math.min(pitch, 2));
    }
}
