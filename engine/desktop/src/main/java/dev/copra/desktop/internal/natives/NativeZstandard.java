package dev.copra.desktop.internal.natives;

import dev.copra.platform.internal.Zstandard;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.zstd.Zstd;
import org.lwjgl.util.zstd.ZstdErrors;

/** The reference decoder, as LWJGL ships it. */
public final class NativeZstandard implements Zstandard {
    /** For {@link java.util.ServiceLoader}. */
    public NativeZstandard() {}

    @Override
    public byte[] decompress(byte[] data, int limit) throws IOException {
        Natives.load();
        ByteBuffer packed = MemoryUtil.memAlloc(data.length).put(data).flip();
        ByteBuffer unpacked = MemoryUtil.memAlloc(limit);
        try {
            long result = Zstd.ZSTD_decompress(unpacked, packed);
            if (!Zstd.ZSTD_isError(result)) {
                byte[] bytes = new byte[(int) result];
                unpacked.get(bytes);
                return bytes;
            }
            // An error is its code, negated.
            return switch ((int) -result) {
                case ZstdErrors.ZSTD_error_dstSize_tooSmall -> new byte[limit + 1];
                case ZstdErrors.ZSTD_error_srcSize_wrong -> throw new EOFException();
                default -> throw new IOException(Zstd.ZSTD_getErrorName(result));
            };
        } finally {
            MemoryUtil.memFree(unpacked);
            MemoryUtil.memFree(packed);
        }
    }
}
