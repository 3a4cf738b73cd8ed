package dev.copra.platform.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Checks what decoders let through: they read other formats, skip checksums and pad a JPEG that ends early. */
public final class ImageFile {
    private ImageFile() {}

    /** Checks that a file is a whole PNG or JPEG within the size limit, and returns which way up it is stored. */
    public static Orientation inspect(byte[] file) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 64), StandardCharsets.ISO_8859_1);
        if (start.startsWith(PngFile.SIGNATURE)) {
            return PngFile.inspect(ByteBuffer.wrap(file));
        }
        if (start.startsWith(JpegFile.SIGNATURE)) {
            return JpegFile.inspect(ByteBuffer.wrap(file));
        }
        throw ImageFaults.unknownFormat(start);
    }

    /** Does what {@code ByteBuffer.slice(int, int)} does from Android 14 on. */
    static ByteBuffer slice(ByteBuffer bytes, int from, int length) {
        return bytes.duplicate().limit(from + length).position(from).slice();
    }
}
