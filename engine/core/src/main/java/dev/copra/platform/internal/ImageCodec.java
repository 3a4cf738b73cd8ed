package dev.copra.platform.internal;

import dev.copra.platform.Image;
import java.io.IOException;

/** Reads and writes image files. Needs no GL, and is safe on any thread. */
public interface ImageCodec {
    /**
     * Decodes a PNG or JPEG file. One with a side over {@link Image#MAX_SIDE} is refused from its header alone.
     *
     * @throws IOException with the cause as a clause that can follow the file's name, like "it is cut short"
     */
    Image decode(byte[] file) throws IOException;

    byte[] encodePng(Image image);
}
