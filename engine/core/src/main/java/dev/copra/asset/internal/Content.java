package dev.copra.asset.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Reads bytes within a limit, and turns them into text. */
public final class Content {
    private static final int CHUNK = 16 * 1024;
    private static final int TRUSTED_SIZE = 16 * 1024 * 1024;

    private Content() {}

    /** Reads to the end, or to one byte past the limit, by which the caller can tell that there was more. */
    public static byte[] readPast(int limit, InputStream in, long expectedSize) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream((int) Math.max(0, Math.min(expectedSize, TRUSTED_SIZE)));
        byte[] chunk = new byte[CHUNK];
        while (out.size() <= limit) {
            int count = in.read(chunk, 0, Math.min(CHUNK, limit + 1 - out.size()));
            if (count < 0) {
                break;
            }
            out.write(chunk, 0, count);
        }
        return out.toByteArray();
    }

    /** Decodes UTF-8, less any byte order mark. */
    public static String text(byte[] bytes) throws CharacterCodingException {
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
