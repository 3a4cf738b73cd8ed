package dev.copra.android.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Set;

/**
 * Reads which characters a font has. Android cannot be asked: it answers for the system's fallback fonts too, which
 * would then win over those that the game has chosen.
 */
final class CharacterMap {
    private static final int COLLECTION = 0x74746366;
    private static final int CMAP = 0x636d6170;

    /** Version 1, "OTTO" and "true". */
    private static final Set<Integer> FONT_KINDS = Set.of(0x00010000, 0x4f54544f, 0x74727565);

    private CharacterMap() {}

    /** Returns the code points of a font, or of the first in a collection. */
    static BitSet read(byte[] file) throws IOException {
        try {
            ByteBuffer font = ByteBuffer.wrap(file);
            int cmap = findTable(font);
            BitSet characters = new BitSet();
            for (int i = 0; cmap > 0 && i < font.getChar(cmap + 2); i++) {
                int record = cmap + 4 + 8 * i;
                int platform = font.getChar(record);
                int encoding = font.getChar(record + 2);
                if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
                    readSubtable(font, cmap + font.getInt(record + 4), characters);
                }
            }
            if (characters.isEmpty()) {
                throw new IOException("it has no table of Unicode characters; use a Unicode font");
            }
            return characters;
        } catch (IndexOutOfBoundsException e) {
            throw new IOException("it is damaged or is not a TrueType or OpenType font", e);
        }
    }

    private static int findTable(ByteBuffer font) throws IOException {
        int start = font.getInt(0) == COLLECTION ? font.getInt(12) : 0;
        if (!FONT_KINDS.contains(font.getInt(start))) {
            throw new IOException("it is not a TrueType or OpenType font");
        }
        for (int i = 0; i < font.getChar(start + 4); i++) {
            int record = start + 12 + 16 * i;
            if (font.getInt(record) == CMAP) {
                return font.getInt(record + 8);
            }
        }
        return 0;
    }

    private static void readSubtable(ByteBuffer font, int at, BitSet characters) {
        int format = font.getChar(at);
        if (format == 4) {
            readSegments(font, at, characters);
        } else if (format == 12) {
            for (int i = 0; i < font.getInt(at + 12); i++) {
                int group = at + 16 + 12 * i;
                int first = font.getInt(group) + (font.getInt(group + 8) == 0 ? 1 : 0);
                characters.set(first, Math.min(font.getInt(group + 4), Character.MAX_CODE_POINT) + 1);
            }
        }
    }

    private static void readSegments(ByteBuffer font, int at, BitSet characters) {
        int arrayBytes = font.getChar(at + 6);
        int unread = 0;
        for (int i = 0; i < arrayBytes; i += 2) {
            int last = Math.min(font.getChar(at + 14 + i), 0xfffe);
            int first = font.getChar(at + 16 + arrayBytes + i);
            int delta = font.getChar(at + 16 + 2 * arrayBytes + i);
            int offsetAt = at + 16 + 3 * arrayBytes + i;
            int offset = font.getChar(offsetAt);
            for (int character = Math.max(first, unread); character <= last; character++) {
                int stored = offset == 0 ? character : font.getChar(offsetAt + offset + 2 * (character - first));
                if ((offset == 0 || stored != 0) && (char) (stored + delta) != 0) {
                    characters.set(character);
                }
            }
            unread = Math.max(unread, last + 1);
        }
    }
}
