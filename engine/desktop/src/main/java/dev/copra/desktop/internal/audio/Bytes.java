package dev.copra.desktop.internal.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A file's bytes, with the little reading that all containers need. */
final class Bytes {
    private static final int ID3_HEADER = 10;

    final byte[] array;
    final int length;

    /** Only ever read at absolute positions. */
    final ByteBuffer littleEndian;

    Bytes(byte[] array) {
        this.array = array;
        length = array.length;
        littleEndian = ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean has(int at, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at + i >= length || array[at + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    int u8(int at) {
        return array[at] & 0xFF;
    }

    int u16(int at) {
        return littleEndian.getShort(at) & 0xFFFF;
    }

    int bigEndianInt(int at) {
        return Integer.reverseBytes(littleEndian.getInt(at));
    }

    /** Returns where the sound starts. Taggers put ID3 in front of any kind of file, and sometimes twice. */
    int skipId3Tags() throws IOException {
        int at = 0;
        while (has(at, "ID3") && at + ID3_HEADER <= length) {
            int size = 0;
            for (int i = 6; i < ID3_HEADER; i++) {
                size = size << 7 | (u8(at + i) & 0x7F);
            }
            boolean hasFooter = (u8(at + 5) & 0x10) != 0;
            at += ID3_HEADER + size + (hasFooter ? ID3_HEADER : 0);
            if (at > length) {
                throw cutShort("in its ID3 tag");
            }
        }
        return at;
    }

    IOException cutShort(String where) {
        return new IOException("it is cut short at byte " + length + ", " + where + ".");
    }
}
