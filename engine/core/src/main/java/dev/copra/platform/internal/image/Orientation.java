package dev.copra.platform.internal.image;

import dev.copra.platform.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Which way up a camera stored its pixels.
 *
 * @param tag the EXIF orientation, from 1 to 8
 */
public record Orientation(int tag) {
    static final Orientation UPRIGHT = new Orientation(1);

    private static final int ORIENTATION_FIELD = 0x0112;
    private static final int FIELD_BYTES = 12;

    /** Reads an EXIF block from its TIFF header on. A broken one counts as upright, as it does in viewers. */
    static Orientation fromExif(ByteBuffer exif) {
        try {
            exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = exif.getInt(4);
            for (int i = 0; i < exif.getChar(directory); i++) {
                int field = directory + 2 + i * FIELD_BYTES;
                if (exif.getChar(field) == ORIENTATION_FIELD) {
                    int tag = exif.getChar(field + 8);
                    return tag >= 1 && tag <= 8 ? new Orientation(tag) : UPRIGHT;
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException broken) {
            return UPRIGHT;
        }
    }

    /** Returns stored pixels as a viewer shows them. */
    public Image upright(int storedWidth, int storedHeight, ByteBuffer stored) {
        if (tag == 1) {
            return new Image(storedWidth, storedHeight, stored);
        }
        boolean transposed = tag >= 5;
        boolean columnsReversed = tag == 2 || tag == 3 || tag == 7 || tag == 8;
        boolean rowsReversed = tag == 3 || tag == 4 || tag == 6 || tag == 7;
        int width = transposed ? storedHeight : storedWidth;
        int height = transposed ? storedWidth : storedHeight;
        ByteBuffer shown = ByteBuffer.allocate(stored.remaining()).order(stored.order());
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int column = transposed ? y : x;
                int row = transposed ? x : y;
                column = columnsReversed ? storedWidth - 1 - column : column;
                row = rowsReversed ? storedHeight - 1 - row : row;
                shown.putInt(stored.getInt((row * storedWidth + column) * 4));
            }
        }
        return new Image(width, height, shown.flip());
    }
}
