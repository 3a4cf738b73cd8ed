package dev.copra.platform.internal;

import java.io.IOException;

/**
 * Decompresses Zstandard data, where a host can. The decoders in pure Java use {@code sun.misc.Unsafe}, which JDK 25 warns
 * about and Android lacks. Found through {@link java.util.ServiceLoader}.
 */
public interface Zstandard {
    /** Returns the data or, if it has more than {@code limit} bytes, some array that is longer than that. */
    byte[] decompress(byte[] data, int limit) throws IOException;
}
