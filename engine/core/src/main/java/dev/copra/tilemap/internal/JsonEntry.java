package dev.copra.tilemap.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Value;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of a JSON map, tileset or template. Before Tiled 1.2 a tile's properties lay apart from the tile. */
record JsonEntry(Value value, Value propertyList, Value oldTypes) implements Entry {
    JsonEntry(Value value) {
        this(value, value.get("properties"), value.get("propertytypes"));
    }

    @Override
    public AssetException error(String cause) {
        return value.error(cause);
    }

    @Override
    public String kind() {
        return get("type").asString("");
    }

    @Override
    public Value get(String name) {
        return value.get(name);
    }

    @Override
    public @Nullable Entry find(String name) {
        return value.has(name) ? new JsonEntry(get(name)) : null;
    }

    @Override
    public List<Entry> list(String xmlName, String jsonName) {
        List<Entry> entries = new ArrayList<>();
        get(jsonName).asListOrEmpty().forEach(item -> entries.add(new JsonEntry(item)));
        return entries;
    }

    @Override
    public List<Entry> layers() {
        return list("", "layers");
    }

    @Override
    public Map<Integer, Entry> tiles() {
        Map<Integer, Entry> tiles = new LinkedHashMap<>();
        Value listed = get("tiles");
        Value properties = get("tileproperties");
        if (!listed.isDictionary() && !properties.exists()) {
            list("", "tiles").forEach(tile -> tiles.put(tile.get("id").asIntBetween(0, Cells.GID), tile));
            return tiles;
        }
        for (Value byId : List.of(listed, properties)) {
            for (String key : byId.exists() ? byId.keys() : List.<String>of()) {
                int id = Numbers.parseInt(key, byId);
                if (id < 0 || id > Cells.GID) {
                    throw byId.error("no tile can have the id " + id);
                }
                Value types = get("tilepropertytypes").get(key);
                tiles.put(id, new JsonEntry(listed.get(key), properties.get(key), types));
            }
        }
        return tiles;
    }

    @Override
    public List<Entry> frames() {
        return list("", "animation");
    }

    @Override
    public Value image() {
        return get("image");
    }

    @Override
    public Value transparentColor() {
        return get("transparentcolor");
    }

    @Override
    public boolean isMarked(String shape) {
        return get(shape).asBoolean(false);
    }

    @Override
    public @Nullable List<Vec2> points(String shape) {
        if (!value.has(shape)) {
            return null;
        }
        List<Vec2> points = new ArrayList<>();
        list("", shape).forEach(point -> points.add(Fields.pair(point, "x", "y", Vec2.ZERO)));
        return points;
    }

    @Override
    public @Nullable String text() {
        return value.has("text") ? get("text").get("text").asString("") : null;
    }

    @Override
    public List<Entry> chunks() {
        return list("", "chunks");
    }

    @Override
    public boolean hasCells() {
        return value.has("data");
    }

    @Override
    public int[] cells(@Nullable Entry chunk, int count) {
        Value data = (chunk == null ? this : chunk).get("data");
        return data.isString()
                ? CellData.base64(data.asString(), get("compression"), count, data)
                : CellData.exactly(count, data.asUnsignedInts(), data);
    }

    @Override
    public Map<String, Object> properties() {
        if (propertyList.isDictionary()) {
            return members(propertyList, oldTypes);
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        for (Value property : propertyList.asListOrEmpty()) {
            properties.put(property.get("name").asString(), typed(property));
        }
        return Collections.unmodifiableMap(properties);
    }

    private static Object typed(Value property) {
        return read(property.get("type").asString(""), property.get("value"));
    }

    private static Map<String, Object> members(Value dictionary, @Nullable Value types) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String key : dictionary.keys()) {
            members.put(key, read(types == null ? "" : types.get(key).asString(""), dictionary.get(key)));
        }
        return Collections.unmodifiableMap(members);
    }

    /** The members of a class come without their types, and so are taken for what they look like. */
    private static Object read(String type, Value value) {
        if (value.isDictionary() && (type.isEmpty() || type.equals("class"))) {
            return members(value, null);
        }
        if (value.isList() && (type.isEmpty() || type.equals("list"))) {
            List<Object> items = new ArrayList<>();
            value.asList().forEach(item -> items.add(typed(item)));
            return List.copyOf(items);
        }
        if (type.isEmpty() && value.isNumber()) {
            return Fields.property(value.asDouble() == (int) value.asDouble() ? "int" : "float", value);
        }
        return Fields.property(type.isEmpty() && value.isBoolean() ? "bool" : type, value);
    }
}
