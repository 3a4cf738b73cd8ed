package dev.copra.desktop.internal.audio;

import java.io.IOException;

/** Integer or floating-point PCM in a RIFF file. The JDK's reader would put all of java.desktop in a game's image. */
final class WavFile implements SoundFile {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;

    /** A tool that writes to a pipe cannot go back to fill in the size, and leaves one at least this large. */
    private static final long UNKNOWN_SIZE = 0x7FFF0000L;

    private record Chunk(int start, int size) {}

    private final Bytes bytes;
    private final Chunk data;
    private final int sampleSize;
    private final boolean floating;
    private final Format format;

    WavFile(Bytes bytes, int start) throws IOException {
        this.bytes = bytes;
        Chunk header = find("fmt ", start);
        if (header.size < 16) {
            throw new IOException("its \"fmt \" chunk, at byte " + header.start + ", is too short.");
        }
        int encoding = bytes.u16(header.start);
        if (encoding == EXTENSIBLE && header.size >= 26) {
            encoding = bytes.u16(header.start + 24);
        }
        int bits = bytes.u16(header.start + 14);
        floating = encoding == FLOAT;
        if (encoding != PCM && !floating) {
            throw new IOException("it is a WAV file compressed as " + describe(encoding) + ". Save it as PCM.");
        }
        if (floating ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
            throw new IOException("it has " + bits + " bits a sample. Save it as 16-bit PCM.");
        }
        sampleSize = (bits + 7) / 8;
        data = find("data", start);
        int channels = bytes.u16(header.start + 2);
        format = Format.checked(
                bytes.littleEndian.getInt(header.start + 4), channels, data.size / sampleSize / Math.max(1, channels));
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public Reader open() {
        return new Reader() {
            private int framesRead;

            @Override
            public int read(short[] into, int offset, int frames) {
                int count = (int) Math.min(frames, format.frames() - framesRead);
                int first = data.start + framesRead * format.channels() * sampleSize;
                for (int i = 0; i < count * format.channels(); i++) {
                    into[offset + i] = sample(first + i * sampleSize);
                }
                framesRead += count;
                return count;
            }
        };
    }

    private short sample(int at) {
        if (floating) {
            double value = sampleSize == 4 ? bytes.littleEndian.getFloat(at) : bytes.littleEndian.getDouble(at);
            return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(value * 32768)));
        }
        // Only 8-bit samples are unsigned. Of wider ones, the top two bytes are kept.
        return sampleSize == 1 ? (short) ((bytes.u8(at) - 128) << 8) : bytes.littleEndian.getShort(at + sampleSize - 2);
    }

    /** The size in the RIFF header is not used, because tools often get it wrong. */
    private Chunk find(String id, int riff) throws IOException {
        long at = riff + 12L;
        while (at + 8 <= bytes.length) {
            int start = (int) at + 8;
            long size = Integer.toUnsignedLong(bytes.littleEndian.getInt(start - 4));
            int left = bytes.length - start;
            if (bytes.has(start - 8, id)) {
                if (size > left && size < UNKNOWN_SIZE) {
                    throw bytes.cutShort("in a \"" + id + "\" chunk of " + size + " bytes");
                }
                return new Chunk(start, (int) Math.min(size, left));
            }
            at = start + size;
            // A chunk of odd size should be followed by a zero, but some tools leave it out.
            if (size % 2 == 1 && at < bytes.length && bytes.u8((int) at) < ' ') {
                at++;
            }
        }
        throw new IOException(
                "it has no \"" + id + "\" chunk in its " + bytes.length + " bytes, so it is damaged or cut short.");
    }

    private static String describe(int encoding) {
        return switch (encoding) {
            case 0x02, 0x11 -> "ADPCM";
            case 0x06 -> "A-law";
            case 0x07 -> "mu-law";
            case 0x55 -> "MP3";
            default -> "format " + encoding;
        };
    }
}
