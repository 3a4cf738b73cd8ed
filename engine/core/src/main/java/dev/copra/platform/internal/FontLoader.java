package dev.copra.platform.internal;

import java.io.IOException;

/** Opens TrueType and OpenType fonts. Needs no GL. */
public interface FontLoader {
    /**
     * Opens a font from the bytes of its file.
     *
     * @throws IOException with the cause as a clause that can follow the file's name, like "it is not a font"
     */
    FontFace load(byte[] file) throws IOException;
}
