package dev.copra.tools.font;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** A growing run of big-endian numbers. */
final class Table {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Table int8(int... values) {
        for (int value : values) {
            out.write(value);
        }
        return this;
    }

    Table int16(int... values) {
        for (int value : values) {
            int8(value >> 8, value);
        }
        return this;
    }

    Table int32(int... values) {
        for (int value : values) {
            int16(value >> 16, value);
        }
        return this;
    }

    Table box(Rectangle box) {
        return int16(box.x, box.y, box.x + box.width, box.y + box.height);
    }

    /** Adds the three numbers that steer a binary search through so many entries of a size. */
    Table searchHints(int count, int size) {
        int power = Integer.highestOneBit(count);
        return int16(power * size, Integer.numberOfTrailingZeros(power), (count - power) * size);
    }

    Table add(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    Table padTo(int multiple) {
        return add(new byte[Math.floorMod(-size(), multiple)]);
    }

    int size() {
        return out.size();
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    int checksum() {
        ByteBuffer words = ByteBuffer.wrap(new Table().add(bytes()).padTo(4).bytes());
        int sum = 0;
        while (words.hasRemaining()) {
            sum += words.getInt();
        }
        return sum;
    }
}
