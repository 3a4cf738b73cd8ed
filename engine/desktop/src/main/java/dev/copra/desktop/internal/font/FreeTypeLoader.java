package dev.copra.desktop.internal.font;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens fonts with FreeType, whose native library loads with the first font. Any thread may call it. */
public final class FreeTypeLoader implements FontLoader {
    /** How a file that opens with a table directory starts: version 1.0, "OTTO" or "true". */
    private static final Set<Integer> SIGNATURES = Set.of(0x00010000, 0x4f54544f, 0x74727565);

    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;

    private final SystemFonts system =
            new SystemFonts(FontFolders.of(Natives.SYSTEM, System.getenv(), System.getProperty("user.home", "")));

    public FreeTypeLoader() {
        Natives.load();
    }

    @Override
    public @Nullable Installed findByName(String name) {
        return system.findByName(name);
    }

    @Override
    public @Nullable Installed findByCharacters(String characters) {
        return system.findByCharacters(characters);
    }

    @Override
    public FontFace load(byte[] file) throws IOException {
        if (file.length == 0) {
            throw new IOException("it is empty");
        }
        if (isCutShort(ByteBuffer.wrap(file))) {
            throw new IOException("it is cut short; copy or download the font again");
        }
        return new FreeTypeFace(ByteBuffer.allocateDirect(file.length).put(0, file), 0);
    }

    /** FreeType passes over tables that end beyond the file, which would silently lose glyphs or kerning. */
    private static boolean isCutShort(ByteBuffer file) {
        if (file.limit() < Integer.BYTES || !SIGNATURES.contains(file.getInt(0))) {
            return false;
        }
        if (file.limit() < HEADER_BYTES) {
            return true;
        }
        int directoryEnd = HEADER_BYTES + ENTRY_BYTES * file.getChar(4);
        if (file.limit() < directoryEnd) {
            return true;
        }
        for (int entry = HEADER_BYTES; entry < directoryEnd; entry += ENTRY_BYTES) {
            long offset = Integer.toUnsignedLong(file.getInt(entry + 8));
            long length = Integer.toUnsignedLong(file.getInt(entry + 12));
            if (offset + length > file.limit()) {
                return true;
            }
        }
        return false;
    }
}
