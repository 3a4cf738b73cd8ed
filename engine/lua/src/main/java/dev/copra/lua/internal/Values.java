package dev.copra.lua.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.script.internal.DirectCall;
import dev.copra.script.internal.Struct;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads neutral values from the wire, and writes them to it. */
final class Values {
    private final Link link;
    private final Wire wire;

    Values(Link link, Wire wire) {
        this.link = link;
        this.wire = wire;
    }

    @Nullable
    Object read() {
        int tag = wire.readInt();
        return switch (tag) {
            case Wire.NIL -> null;
            case Wire.FALSE -> false;
            case Wire.TRUE -> true;
            case Wire.NUMBER -> wire.read();
            case Wire.STRING -> wire.readText();
            case Wire.OBJECT -> link.anchors.peer(wire.readInt());
            case Wire.FUNCTION -> new LuaFunction(link, wire.readInt());
            case Wire.TABLE -> new LuaTable(link, wire.readInt(), wire.readInt(), null);
            case Wire.SHAPE -> new LuaTable(link, wire.readInt(), -1, Shape.read(wire));
            case Wire.OTHER -> new LuaValue(link, wire.readInt());
            default -> throw new IllegalStateException("Lua sent the unknown tag " + tag + ".");
        };
    }

    /** Returns whether a call took so many values from the wire. If not, they are still there to read. */
    boolean offerAll(DirectCall call, int count) {
        int start = wire.position();
        for (int i = 0; i < count; i++) {
            if (!(wire.skip(Wire.NUMBER) ? call.offerNumber(i, wire.read()) : call.offer(i, readPlain()))) {
                wire.rewind(start);
                return false;
            }
        }
        return true;
    }

    /** Reads the rest of a message whose head has been read. */
    @Nullable
    Object[] readAll() {
        @Nullable Object[] all = new Object[wire.readInt()];
        for (int i = 0; i < all.length; i++) {
            all[i] = read();
        }
        return all;
    }

    /** Reads the rest of a message, with its strings as the bytes that they are. */
    @Nullable
    Object[] readAllRaw() {
        @Nullable Object[] all = new Object[wire.readInt()];
        for (int i = 0; i < all.length; i++) {
            all[i] = wire.skip(Wire.STRING) ? wire.readBytes() : read();
        }
        return all;
    }

    /** Writes a neutral value, or bytes, or a list or map of such. */
    void write(@Nullable Object value) {
        if (value == null) {
            wire.write(Wire.NIL);
        } else if (value instanceof LuaPeer peer) {
            wire.write(Wire.OBJECT);
            wire.write(link.anchors.wake(peer.anchor));
            wire.write(peer.classNumber);
        } else if (value instanceof Number number) {
            wire.write(Wire.NUMBER);
            wire.write(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            wire.write(truth ? Wire.TRUE : Wire.FALSE);
        } else if (value instanceof String text) {
            write(text.getBytes(UTF_8));
        } else if (value instanceof byte[] bytes) {
            wire.write(Wire.STRING);
            wire.writeBytes(bytes);
        } else if (value instanceof LuaValue own) {
            own.writeTo(link, wire);
        } else if (value instanceof Struct struct) {
            writeStruct(struct);
        } else if (value instanceof Map<?, ?> map) {
            writeMap(map);
        } else {
            writeList(value instanceof Object[] items ? Arrays.asList(items) : (List<?>) value);
        }
    }

    /** Reads an object, a string or a boolean. For anything else it returns null, and makes nothing. */
    private @Nullable Object readPlain() {
        return switch (wire.readInt()) {
            case Wire.OBJECT -> link.anchors.peer(wire.readInt());
            case Wire.STRING -> wire.readText();
            case Wire.FALSE -> false;
            case Wire.TRUE -> true;
            default -> null;
        };
    }

    private void writeStruct(Struct struct) {
        wire.write(struct.type == null ? Wire.MAP : Wire.VALUE);
        wire.write(struct.type == null ? struct.values.length : link.catalog.numberOf(struct.type));
        for (int i = 0; i < struct.values.length; i++) {
            if (struct.type == null) {
                write(struct.keys.get(i));
            }
            write(struct.values[i]);
        }
    }

    private void writeMap(Map<?, ?> map) {
        wire.write(Wire.MAP);
        wire.write(map.size());
        map.forEach((key, value) -> {
            write(key);
            write(value);
        });
    }

    private void writeList(List<?> items) {
        wire.write(Wire.LIST);
        wire.write(items.size());
        items.forEach(this::write);
    }
}
