package dev.copra.tilemap.internal;

import dev.copra.asset.internal.Encodings;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes the cells of a layer or a chunk, and insists on as many as its size asks for. */
final class CellData {
    private CellData() {}

    static int[] csv(String text, int count, Place place) {
        int[] cells = new int[Math.min(count, text.length())];
        int found = 0;
        long number = -1;
        for (int at = 0; at <= text.length(); at++) {
            char next = at < text.length() ? text.charAt(at) : ',';
            boolean digit = next >= '0' && next <= '9';
            if (digit) {
                number = Math.max(number, 0) * 10 + (next - '0');
            }
            if (number > 0xFFFF_FFFFL || (!digit && next != ',' && next > ' ')) {
                throw place.error("value " + (found + 1) + " of the CSV data is not a number from 0 to 4294967295");
            }
            if (!digit && number >= 0) {
                if (found < cells.length) {
                    cells[found] = (int) number;
                }
                found++;
                number = -1;
            }
        }
        checkCount(count, found, place);
        return cells;
    }

    static int[] base64(String text, Value compression, int count, Place place) {
        byte[] packed = Encodings.base64(text, place);
        int size = count * Integer.BYTES;
        byte[] bytes = switch (compression.asString("")) {
            case "" -> packed;
            case "gzip" -> Encodings.gzip(packed, size, place);
            case "zlib" -> Encodings.zlib(packed, size, place);
            case "zstd" -> Encodings.zstd(packed, size, place);
            default -> throw compression.expected("gzip, zlib or zstd");
        };
        if (bytes.length != size) {
            throw place.error(
                    "its size asks for " + count + " cells of 4 bytes, but it has " + bytes.length + " bytes");
        }
        int[] cells = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
        return cells;
    }

    static int[] exactly(int count, int[] cells, Place place) {
        checkCount(count, cells.length, place);
        return cells;
    }

    private static void checkCount(int count, int found, Place place) {
        if (found != count) {
            throw place.error("its size asks for " + count + " cells, but it has " + found);
        }
    }
}
