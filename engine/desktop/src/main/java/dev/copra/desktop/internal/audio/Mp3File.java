package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.Log;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jcodec.codecs.mpa.Mp3Decoder;

/**
 * MPEG-1, 2 and 2.5 Layer III. JCodec decodes single frames; this finds them among the tags, and drops the silence that
 * the encoder says it added, so that a loop has no gap.
 */
final class Mp3File implements SoundFile {
    /** Every decoder's output comes this many samples late. */
    private static final int DECODER_DELAY = 529;

    /** How far past the tags the first frame is sought. */
    private static final int MAX_LEADING_JUNK = 64 * 1024;

    static {
        mendBandTable();
    }

    private record Gaps(int leading, int trailing) {
        static final Gaps UNKNOWN = new Gaps(0, 0);
    }

    private final Bytes bytes;
    private final Mp3Header first;
    private final int[] frames;
    private final int skipped;
    private final Format format;

    Mp3File(Bytes bytes, int start) throws IOException {
        this.bytes = bytes;
        int at = nextFrame(start, start + MAX_LEADING_JUNK);
        if (at < 0) {
            throw new IOException("it is not a WAV, Ogg Vorbis or MP3 (MPEG Layer III) file, or its start is damaged.");
        }
        first = header(at);
        int tag = at + first.tagOffset();
        boolean tagged = bytes.has(tag, "Xing") || bytes.has(tag, "Info");
        frames = findFrames(tagged || bytes.has(at + 36, "VBRI") ? at + first.size() : at);
        Gaps gaps = tagged ? readTag(tag, at + first.size()) : Gaps.UNKNOWN;
        skipped = gaps.leading;
        long length = (long) frames.length * first.samples() - gaps.leading - gaps.trailing;
        format = Format.checked(first.rate(), first.channels(), length);
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public Reader open() {
        return new Decoder();
    }

    /** At 24 kHz JCodec starts one band at line 330, where encoders start it at 332, and so loses its place in a frame. */
    private static void mendBandTable() {
        try {
            Field bands = Class.forName("org.jcodec.codecs.mpa.MpaConst").getDeclaredField("sfbLong");
            bands.setAccessible(true);
            ((int[][]) bands.get(null))[1][18] = 332;
        } catch (ReflectiveOperationException e) {
            Log.warn("MP3 files at 24 kHz may sound wrong with this version of JCodec: " + e);
        }
    }

    private Mp3Header header(int at) {
        return new Mp3Header(bytes.bigEndianInt(at));
    }

    /** Other data can look like one header, so a frame counts only if another follows it or the file ends with it. */
    private int nextFrame(int from, int limit) {
        for (int at = from; at < Math.min(limit, bytes.length); at++) {
            Mp3Header header = Mp3Header.at(bytes, at);
            if (header != null) {
                int end = at + header.size();
                Mp3Header next = Mp3Header.at(bytes, end);
                if (end == bytes.length || (next != null && next.rate() == header.rate())) {
                    return at;
                }
            }
        }
        return -1;
    }

    private int[] findFrames(int from) throws IOException {
        IntStream.Builder found = IntStream.builder();
        int at = from;
        while (at >= 0 && !bytes.has(at, "TAG") && !bytes.has(at, "APETAGEX")) {
            Mp3Header header = Mp3Header.at(bytes, at);
            if (header == null) {
                at = nextFrame(at, bytes.length);
                continue;
            }
            if (at + header.size() > bytes.length) {
                break;
            }
            if (header.rate() != first.rate() || header.channels() != first.channels()) {
                throw new IOException("its sample rate or channels change at byte " + at + ". Encode it again.");
            }
            if (header.isIntensityStereo()) {
                throw new IOException("the frame at byte " + at + " uses intensity stereo. Encode it again with LAME.");
            }
            found.add(at);
            at += header.size();
        }
        return found.build().toArray();
    }

    private Gaps readTag(int tag, int frameEnd) throws IOException {
        if (tag + 12 > frameEnd) {
            return Gaps.UNKNOWN;
        }
        int flags = bytes.bigEndianInt(tag + 4);
        int promised = (flags & 1) == 0 ? 0 : bytes.bigEndianInt(tag + 8);
        // Some encoders count the tag's own frame.
        if (frames.length < promised - 1) {
            throw new IOException("it is cut short or damaged: its " + bytes.length + " bytes hold " + frames.length
                    + " of its " + promised + " frames.");
        }
        int encoder = tag + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 0b100) == 0 ? 0 : 100);
        if (encoder + 24 > frameEnd || !(bytes.has(encoder, "LAME") || bytes.has(encoder, "Lav"))) {
            return Gaps.UNKNOWN;
        }
        int gaps = bytes.bigEndianInt(encoder + 20);
        return new Gaps((gaps >>> 12 & 0xFFF) + DECODER_DELAY, Math.max(0, (gaps & 0xFFF) - DECODER_DELAY));
    }

    private final class Decoder implements Reader {
        private final Mp3Decoder decoder = new Mp3Decoder();
        private final ByteBuffer decoded = ByteBuffer.allocate(1152 * 2 * 2).order(ByteOrder.LITTLE_ENDIAN);
        private final ShortBuffer samples = decoded.asShortBuffer().limit(0);
        private int nextFrame;
        private int toSkip = skipped * format.channels();
        private long left = format.frames();

        @Override
        public int read(short[] into, int offset, int wanted) throws IOException {
            while (left > 0 && !samples.hasRemaining()) {
                decode(frames[nextFrame++]);
                int skip = Math.min(toSkip, samples.limit());
                samples.position(skip);
                toSkip -= skip;
            }
            int count = (int) Math.min(left, Math.min(wanted, samples.remaining() / format.channels()));
            samples.get(into, offset, count * format.channels());
            left -= count;
            return count;
        }

        private void decode(int at) throws IOException {
            Mp3Header header = header(at);
            byte[] frame = Arrays.copyOfRange(bytes.array, at, at + header.size());
            if (header.hasChecksum()) {
                // It follows the header, but JCodec skips it at the frame's end.
                System.arraycopy(frame, 6, frame, 4, frame.length - 6);
            }
            try {
                decoder.decodeFrame(ByteBuffer.wrap(frame), decoded.clear());
            } catch (RuntimeException e) {
                throw new IOException("the frame at byte " + at + " is damaged.", e);
            }
            samples.clear().limit(header.samples() * format.channels());
        }
    }
}
