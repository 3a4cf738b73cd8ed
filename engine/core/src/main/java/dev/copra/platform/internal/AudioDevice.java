package dev.copra.platform.internal;

import java.io.IOException;

/**
 * One game's sound. It deals in whole files and voices, never in samples, so that a system's own players can stand
 * behind it. Loading is safe on any thread; the rest is called on the game's.
 */
public interface AudioDevice {
    /** A loaded file. */
    interface Sound {
        /** Returns the memory that it holds. */
        long bytes();

        double seconds();
    }

    /** One playing of a sound. */
    interface Voice {
        /** Starts it, or lets it go on from where it was paused. Not called once it is over. */
        void play();

        void pause();

        void setGain(float gain);

        /** Tells whether it has played to its end. */
        boolean isOver();

        /** Silences it for good and frees it. Called once for every voice, also for one that is over. */
        void stop();
    }

    /**
     * How a sound is to be played.
     *
     * @param name the file as the game named it
     * @param pitch the speed, 1 being the file's own
     * @param pan from -1 for only the left speaker to 1 for only the right
     */
    record Playback(String name, boolean loop, float pitch, float pan) {}

    /**
     * Loads a file that is to start at once, and maybe many times over.
     *
     * @throws IOException with the cause as a clause that can follow the file's name, like "it is cut short"
     */
    Sound loadEffect(byte[] file) throws IOException;

    /** Checks a file that is to be decoded as it plays. It fails like {@link #loadEffect}. */
    Sound loadMusic(byte[] file) throws IOException;

    /** Returns a voice that is paused at the start of a sound. */
    Voice newVoice(Sound sound, Playback playback);

    /** Frees a sound whose voices are all stopped. */
    void unload(Sound sound);

    /** Lets go of the hardware, once every voice is stopped. A later voice takes it again. */
    void close();
}
