package dev.copra.platform.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Opens TrueType and OpenType fonts, from a game's files or from the system. Needs no GL. */
public interface FontLoader {
    /**
     * Opens a font from the bytes of its file.
     *
     * @throws IOException with the cause as a clause that can follow the file's name, like "it is not a font"
     */
    FontFace load(byte[] file) throws IOException;

    /** Returns the installed font of a family, full or PostScript name, or null. */
    @Nullable
    Installed findByName(String name);

    /** Returns the best installed font that has all of some characters, or null. */
    @Nullable
    Installed findByCharacters(String characters);

    /** One face of the system's. The same face is always the same object. */
    interface Installed {
        /** Opens it. After a failure it is found no more. */
        FontFace open() throws IOException;
    }
}
