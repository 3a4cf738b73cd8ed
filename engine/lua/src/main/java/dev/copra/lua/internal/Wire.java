package dev.copra.lua.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntConsumer;

/**
 * Memory that Java and Lua share, so that a call crosses JNI once however many arguments it has. It holds one message
 * at a time, in cells of a {@code double} each: a head, a count, and that many values. Whoever receives a message reads
 * all of it before anything else may cross. {@code runtime/wire.lua} is the other end, and lists the tags.
 */
final class Wire {
    static final int NIL = 0;
    static final int FALSE = 1;
    static final int TRUE = 2;
    static final int NUMBER = 3;
    static final int STRING = 4;
    static final int OBJECT = 5;
    static final int FUNCTION = 6;
    static final int TABLE = 7;
    static final int SHAPE = 8;
    static final int OTHER = 9;
    static final int KEPT = 10;
    static final int BORROWED = 11;
    static final int LIST = 12;
    static final int MAP = 13;
    static final int VALUE = 14;

    private static final int CELL = Double.BYTES;

    private final IntConsumer grow;
    private final byte[] shortText = new byte[256];
    private ByteBuffer memory = ByteBuffer.allocate(0);
    private int at;

    /** {@code grow} must {@link #attach} memory of at least so many cells, with the same content. */
    Wire(IntConsumer grow) {
        this.grow = grow;
    }

    void attach(ByteBuffer shared) {
        memory = shared.alignedSlice(CELL).order(ByteOrder.nativeOrder());
    }

    /** Turns to the message that has arrived, and returns its head. Its count comes next. */
    int open() {
        at = 0;
        return readInt();
    }

    int position() {
        return at;
    }

    /** Goes back to an earlier {@link #position} in the same message. */
    void rewind(int position) {
        at = position;
    }

    double read() {
        double cell = memory.getDouble(at);
        at += CELL;
        return cell;
    }

    int readInt() {
        return (int) read();
    }

    /** Reads past the next cell if it is a certain tag. */
    boolean skip(int tag) {
        boolean found = memory.getDouble(at) == tag;
        if (found) {
            at += CELL;
        }
        return found;
    }

    byte[] readBytes() {
        byte[] bytes = new byte[readInt()];
        memory.get(at, bytes);
        at += padded(bytes.length);
        return bytes;
    }

    String readText() {
        if (memory.getDouble(at) > shortText.length) {
            return new String(readBytes(), UTF_8);
        }
        int length = readInt();
        memory.get(at, shortText, 0, length);
        at += padded(length);
        return new String(shortText, 0, length, UTF_8);
    }

    /** Begins a message. */
    void begin(int head, int count) {
        at = 0;
        write(head);
        write(count);
    }

    void write(double cell) {
        makeRoom(CELL);
        memory.putDouble(at, cell);
        at += CELL;
    }

    void writeBytes(byte[] bytes) {
        write(bytes.length);
        makeRoom(padded(bytes.length));
        memory.put(at, bytes);
        at += padded(bytes.length);
    }

    private void makeRoom(int bytes) {
        if (bytes > memory.capacity() - at) {
            grow.accept(at / CELL + bytes / CELL);
        }
    }

    private static int padded(int bytes) {
        return (bytes + CELL - 1) / CELL * CELL;
    }
}
