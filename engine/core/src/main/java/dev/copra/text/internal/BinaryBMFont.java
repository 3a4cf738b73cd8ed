package dev.copra.text.internal;

import dev.copra.asset.internal.Place;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Splits the binary form of a BMFont file, version 3, into the tags that the text form would have. */
final class BinaryBMFont {
    private static final int VERSION = 3;
    private static final int INFO = 1;
    private static final int COMMON = 2;
    private static final int PAGES = 3;
    private static final int CHARACTERS = 4;
    private static final int KERNINGS = 5;

    private final String file;
    private final ByteBuffer in;
    private final Consumer<BMFontTag> reader;
    private final Map<String, String> fields = new HashMap<>();
    private int recordStart;

    private BinaryBMFont(String file, byte[] bytes, Consumer<BMFontTag> reader) {
        this.file = file;
        this.reader = reader;
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean recognises(byte[] bytes) {
        return bytes.length > 3 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F';
    }

    static void read(String file, byte[] bytes, Consumer<BMFontTag> reader) {
        if (bytes[3] != VERSION) {
            throw Place.of(file, "byte 3")
                    .error("it is binary version " + bytes[3] + ", and only " + VERSION
                            + " is read; export it as text");
        }
        BinaryBMFont font = new BinaryBMFont(file, bytes, reader);
        try {
            font.readBlocks();
        } catch (BufferUnderflowException e) {
            throw font.place().error("it is cut short or damaged", e);
        }
    }

    private void readBlocks() {
        for (int next = 4; next < in.capacity(); next = in.limit()) {
            in.limit(in.capacity()).position(next);
            recordStart = next;
            int type = in.get();
            int length = in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw place().error("it is cut short or damaged");
            }
            in.limit(in.position() + length);
            readBlock(type);
        }
    }

    private void readBlock(int type) {
        switch (type) {
            case INFO -> put("size", in.getShort()).send("info");
            case COMMON -> {
                put("lineHeight", in.getChar()).put("base", in.getChar()).put("scaleW", in.getChar());
                put("scaleH", in.getChar()).put("pages", in.getChar());
                // The format counts bits from the top, and tools have read that both ways. No other bit is in use.
                put("packed", in.get() != 0 ? 1 : 0).send("common");
            }
            case PAGES -> {
                for (int id = 0; in.hasRemaining(); id++) {
                    fields.put("file", readName());
                    put("id", id).send("page");
                }
            }
            case CHARACTERS -> {
                while (in.hasRemaining()) {
                    put("id", in.getInt()).put("x", in.getChar()).put("y", in.getChar());
                    put("width", in.getChar()).put("height", in.getChar());
                    put("xoffset", in.getShort()).put("yoffset", in.getShort()).put("xadvance", in.getShort());
                    put("page", in.get() & 0xff).put("chnl", in.get()).send("char");
                }
            }
            case KERNINGS -> {
                while (in.hasRemaining()) {
                    put("first", in.getInt()).put("second", in.getInt());
                    put("amount", in.getShort()).send("kerning");
                }
            }
            default -> throw place().error("it is damaged (a block has the unknown type " + type + ")");
        }
    }

    private String readName() {
        int start = in.position();
        int length = 0;
        while (in.get() != 0) {
            length++;
        }
        return new String(in.array(), start, length, StandardCharsets.UTF_8);
    }

    private BinaryBMFont put(String name, int value) {
        fields.put(name, Integer.toString(value));
        return this;
    }

    private void send(String name) {
        reader.accept(new BMFontTag(name, fields::get, place()));
        fields.clear();
        recordStart = in.position();
    }

    private Place place() {
        return Place.of(file, "byte " + recordStart);
    }
}
