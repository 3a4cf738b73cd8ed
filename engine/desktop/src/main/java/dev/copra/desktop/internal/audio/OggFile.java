package dev.copra.desktop.internal.audio;

import dev.copra.desktop.internal.natives.Natives;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Ogg Vorbis, through stb. It checks no checksum and can crash on damaged data, so the pages are checked first. */
final class OggFile implements SoundFile {
    private static final int PAGE_HEADER = 27;
    private static final int CHECKSUM = 22;
    private static final int LAST_PAGE = 4;
    private static final int[] CRC_TABLE = crcTable();

    private final Bytes bytes;
    private final int start;
    private final int end;
    private final Format format;

    OggFile(Bytes bytes, int start) throws IOException {
        this.bytes = bytes;
        this.start = start;
        end = checkPages();
        int firstPacket = start + PAGE_HEADER + bytes.u8(start + PAGE_HEADER - 1);
        if (!bytes.has(firstPacket, "\1vorbis")) {
            String codec = bytes.has(firstPacket, "OpusHead") ? "Opus" : "another codec";
            throw new IOException("it is an Ogg file that holds " + codec + ", not Vorbis. Convert it to Ogg Vorbis.");
        }
        try (Decoder decoder = new Decoder()) {
            format = decoder.format();
        }
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public Reader open() throws IOException {
        return new Decoder();
    }

    /** Returns where the stream ends. Tags may follow it. */
    private int checkPages() throws IOException {
        int at = start;
        while (at < bytes.length) {
            int table = at + PAGE_HEADER;
            if (table > bytes.length || table + bytes.u8(table - 1) > bytes.length) {
                throw bytes.cutShort("in the header of a page");
            }
            int segments = bytes.u8(table - 1);
            int next = table + segments;
            for (int i = 0; i < segments; i++) {
                next += bytes.u8(table + i);
            }
            if (next > bytes.length) {
                throw bytes.cutShort("in the page that starts at byte " + at);
            }
            if (!bytes.has(at, "OggS") || checksum(at, next) != bytes.littleEndian.getInt(at + CHECKSUM)) {
                throw new IOException("the page at byte " + at + " is damaged: its checksum is wrong.");
            }
            if ((bytes.u8(at + 5) & LAST_PAGE) != 0) {
                return next;
            }
            at = next;
        }
        return at;
    }

    private int checksum(int page, int pageEnd) {
        int crc = 0;
        for (int at = page; at < pageEnd; at++) {
            boolean isChecksum = at >= page + CHECKSUM && at < page + CHECKSUM + 4;
            crc = crc << 8 ^ CRC_TABLE[crc >>> 24 ^ (isChecksum ? 0 : bytes.u8(at))];
        }
        return crc;
    }

    /** Ogg's CRC is not reflected, unlike the JDK's. */
    private static int[] crcTable() {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            int crc = i << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc << 1 ^ (crc < 0 ? 0x04C11DB7 : 0);
            }
            table[i] = crc;
        }
        return table;
    }

    private final class Decoder implements Reader {
        private static final int CHUNK = 4096;

        private final ByteBuffer data;
        private final long vorbis;
        private long framesRead;

        Decoder() throws IOException {
            Natives.load();
            data = MemoryUtil.memAlloc(end - start).put(0, bytes.array, start, end - start);
            int[] error = new int[1];
            vorbis = STBVorbis.stb_vorbis_open_memory(data, error, null);
            if (vorbis == MemoryUtil.NULL) {
                MemoryUtil.memFree(data);
                throw new IOException("its Vorbis headers are damaged or cut short (error " + error[0] + ").");
            }
        }

        Format format() throws IOException {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(vorbis, STBVorbisInfo.malloc(stack));
                return Format.checked(
                        info.sample_rate(), info.channels(), STBVorbis.stb_vorbis_stream_length_in_samples(vorbis));
            }
        }

        @Override
        public int read(short[] into, int offset, int frames) {
            int wanted = (int) Math.min(Math.min(frames, CHUNK), format.frames() - framesRead);
            int channels = format.channels();
            try (MemoryStack stack = MemoryStack.stackPush()) {
                ShortBuffer samples = stack.mallocShort(wanted * channels);
                int count = STBVorbis.stb_vorbis_get_samples_short_interleaved(vorbis, channels, samples);
                samples.get(into, offset, count * channels);
                framesRead += count;
                return count;
            }
        }

        @Override
        public void close() {
            STBVorbis.stb_vorbis_close(vorbis);
            MemoryUtil.memFree(data);
        }
    }
}
