package dev.copra.desktop.internal.audio;

import org.jspecify.annotations.Nullable;

/** The four bytes that start each frame of an MP3 file. */
record Mp3Header(int bits) {
    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] MPEG1_KBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] MPEG2_KBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};
    private static final int MPEG1 = 3;
    private static final int MPEG2 = 2;
    private static final int LAYER_3 = 1;

    /** Returns the header of a Layer III frame, or null if none starts there. */
    static @Nullable Mp3Header at(Bytes bytes, int at) {
        if (at + 4 > bytes.length || bytes.u8(at) != 0xFF) {
            return null;
        }
        Mp3Header header = new Mp3Header(bytes.bigEndianInt(at));
        boolean valid = header.field(21, 11) == 0x7FF
                && header.version() != 1
                && header.field(17, 2) == LAYER_3
                && header.field(12, 4) % 15 != 0
                && header.field(10, 2) != 3;
        return valid ? header : null;
    }

    int rate() {
        return RATES[field(10, 2)] / (version() == MPEG1 ? 1 : version() == MPEG2 ? 2 : 4);
    }

    int channels() {
        return field(6, 2) == 3 ? 1 : 2;
    }

    /** Returns how many samples of each channel the frame decodes to. */
    int samples() {
        return version() == MPEG1 ? 1152 : 576;
    }

    int size() {
        int kbits = (version() == MPEG1 ? MPEG1_KBITS : MPEG2_KBITS)[field(12, 4)];
        return samples() / 8 * kbits * 1000 / rate() + field(9, 1);
    }

    boolean hasChecksum() {
        return field(16, 1) == 0;
    }

    boolean isIntensityStereo() {
        return field(6, 2) == 1 && field(4, 1) == 1;
    }

    /** Returns where, from the frame's start, an encoder's "Xing" or "Info" tag would be. */
    int tagOffset() {
        return 4 + (version() == MPEG1 ? (channels() == 1 ? 17 : 32) : (channels() == 1 ? 9 : 17));
    }

    private int version() {
        return field(19, 2);
    }

    private int field(int shift, int width) {
        return bits >>> shift & ((1 << width) - 1);
    }
}
