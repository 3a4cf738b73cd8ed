package dev.copra.asset.internal;

import dev.copra.platform.internal.Zstandard;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Undoes base64 and compression. The {@code limit} of each method is the most bytes that the caller can use, and is
 * never above {@link Limits#DECOMPRESSED_SIZE}; work stops as soon as it is passed.
 */
public final class Encodings {
    private static final Pattern SPACE = Pattern.compile("\\s++");

    private Encodings() {}

    private interface Decompressor {
        /** Returns more than {@code most} bytes only to tell that there are more. */
        byte[] read(int most) throws IOException;
    }

    /** Decodes base64, which may have white space anywhere. */
    public static byte[] base64(String text, Place place) {
        try {
            return Base64.getDecoder().decode(SPACE.matcher(text).replaceAll(""));
        } catch (IllegalArgumentException e) {
            throw place.error("the text is not base64 (" + e.getMessage() + ")", e);
        }
    }

    /** Tells whether bytes begin as gzip data does. */
    public static boolean isGzip(byte[] data) {
        return data.length >= 2 && data[0] == 0x1f && data[1] == (byte) 0x8b;
    }

    /** Decompresses gzip data. */
    public static byte[] gzip(byte[] data, int limit, Place place) {
        return decompress(
                "gzip", most -> read(new GZIPInputStream(new ByteArrayInputStream(data)), most, data), limit, place);
    }

    /** Decompresses zlib data. */
    public static byte[] zlib(byte[] data, int limit, Place place) {
        return decompress(
                "zlib",
                most -> read(new InflaterInputStream(new ByteArrayInputStream(data)), most, data),
                limit,
                place);
    }

    /** Decompresses Zstandard data. */
    public static byte[] zstd(byte[] data, int limit, Place place) {
        for (Zstandard zstd : ServiceLoader.load(Zstandard.class, Zstandard.class.getClassLoader())) {
            return decompress("zstd", most -> zstd.decompress(data, most), limit, place);
        }
        throw place.error("zstd data cannot be read on this system; save the file with zlib compression");
    }

    private static byte[] read(InputStream stream, int most, byte[] data) throws IOException {
        try (stream) {
            return Content.readPast(most, stream, data.length);
        }
    }

    private static byte[] decompress(String kind, Decompressor decompressor, int limit, Place place) {
        int most = Math.min(limit, Limits.DECOMPRESSED_SIZE);
        byte[] bytes;
        try {
            bytes = decompressor.read(most);
        } catch (EOFException e) {
            throw place.error("the " + kind + " data is cut short", e);
        } catch (IOException e) {
            throw place.error("the " + kind + " data is damaged (" + e.getMessage() + ")", e);
        }
        if (bytes.length > most) {
            throw place.error("the " + kind + " data grows past the limit of " + most + " bytes");
        }
        return bytes;
    }
}
