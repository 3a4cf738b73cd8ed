package dev.copra.tools.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A mono recording that notes are added to. What runs past its end comes round to its start, so it loops cleanly. */
final class Tape {
    static final int RATE = 16_000;

    private static final double ATTACK_SECONDS = 0.004;
    private static final String SCALE = "C.D.EF.G.A.B";

    private final double[] levels;

    Tape(double seconds) {
        levels = new double[(int) Math.round(seconds * RATE)];
    }

    /** Adds a tone that glides from one frequency to another as it dies away. */
    Tape glide(Wave wave, double start, double seconds, double fromHertz, double toHertz, double loudness) {
        int first = (int) Math.round(start * RATE);
        int count = (int) (seconds * RATE);
        double cycles = 0;
        for (int i = 0; i < count; i++) {
            double progress = (double) i / count;
            double hertz = fromHertz * StrictMath.pow(toHertz / fromHertz, progress);
            double envelope = Math.min(1, i / (ATTACK_SECONDS * RATE)) * StrictMath.pow(1 - progress, 1.5);
            levels[(first + i) % levels.length] += loudness * envelope * wave.at(cycles, hertz);
            cycles += hertz / RATE;
        }
        return this;
    }

    /** Adds notes like {@code "C5 - E5 ."}, one to a beat: a dash holds a note, and a dot rests. */
    Tape play(Wave wave, double beat, double loudness, String score) {
        String[] notes = score.strip().split("\\s+", -1);
        for (int i = 0; i < notes.length; i++) {
            int semitone = SCALE.indexOf(notes[i].charAt(0));
            if (notes[i].length() == 2) {
                int beats = 1;
                while (i + beats < notes.length && notes[i + beats].equals("-")) {
                    beats++;
                }
                int octave = notes[i].charAt(1) - '0';
                double hertz = 440 * StrictMath.pow(2, octave - 4 + (semitone - 9) / 12.0);
                glide(wave, i * beat, beats * beat, hertz, hertz, loudness);
            }
        }
        return this;
    }

    byte[] toWav() {
        int size = levels.length * Short.BYTES;
        ByteBuffer file = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(36 + size).put(ascii("WAVEfmt ")).putInt(16);
        file.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(RATE * Short.BYTES);
        file.putShort((short) Short.BYTES)
                .putShort((short) Short.SIZE)
                .put(ascii("data"))
                .putInt(size);
        for (double level : levels) {
            if (Math.abs(level) > 1) {
                throw new IllegalStateException("The sound clips: make its notes quieter.");
            }
            file.putShort((short) Math.round(level * Short.MAX_VALUE));
        }
        return file.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
