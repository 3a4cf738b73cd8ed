package dev.copra.tilemap.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.asset.internal.XmlElement;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A part of a TMX, TSX or TX file. */
record XmlEntry(XmlElement element) implements Entry {
    private static final Set<String> LAYERS = Set.of("layer", "objectgroup", "imagelayer", "group");

    @Override
    public AssetException error(String cause) {
        return element.error(cause);
    }

    @Override
    public String kind() {
        return element.name().equals("layer") ? "tilelayer" : element.name();
    }

    @Override
    public Value get(String name) {
        return element.get(name);
    }

    @Override
    public @Nullable Entry find(String name) {
        XmlElement child = element.findChild(name);
        return child == null ? null : new XmlEntry(child);
    }

    @Override
    public List<Entry> list(String xmlName, String jsonName) {
        List<Entry> entries = new ArrayList<>();
        element.children(xmlName).forEach(child -> entries.add(new XmlEntry(child)));
        return entries;
    }

    @Override
    public List<Entry> layers() {
        List<Entry> layers = new ArrayList<>();
        for (XmlElement child : element.children()) {
            if (LAYERS.contains(child.name())) {
                layers.add(new XmlEntry(child));
            }
        }
        return layers;
    }

    @Override
    public Map<Integer, Entry> tiles() {
        Map<Integer, Entry> tiles = new LinkedHashMap<>();
        list("tile", "").forEach(tile -> tiles.put(tile.get("id").asIntBetween(0, Cells.GID), tile));
        return tiles;
    }

    @Override
    public List<Entry> frames() {
        Entry animation = find("animation");
        return animation == null ? List.of() : animation.list("frame", "");
    }

    @Override
    public Value image() {
        XmlElement image = element.findChild("image");
        if (image != null && image.findChild("data") != null) {
            throw image.error("the image is embedded; save it as a file, and name that in Tiled");
        }
        return image == null ? get("image") : image.get("source");
    }

    @Override
    public Value transparentColor() {
        return element.child("image").get("trans");
    }

    @Override
    public boolean isMarked(String shape) {
        return element.findChild(shape) != null;
    }

    @Override
    public @Nullable List<Vec2> points(String shape) {
        XmlElement child = element.findChild(shape);
        if (child == null) {
            return null;
        }
        Value text = child.get("points");
        List<Vec2> points = new ArrayList<>();
        for (String pair : text.asString().split("\\s+", -1)) {
            String[] parts = pair.split(",", -1);
            if (parts.length == 2) {
                points.add(new Vec2(
                        Fields.near(Numbers.parseFloat(parts[0], text), text),
                        Fields.near(Numbers.parseFloat(parts[1], text), text)));
            } else if (!pair.isEmpty()) {
                throw text.error("expected a point such as \"3.5,4\", but found " + Place.quote(pair));
            }
        }
        return points;
    }

    @Override
    public @Nullable String text() {
        XmlElement text = element.findChild("text");
        return text == null ? null : text.text();
    }

    @Override
    public List<Entry> chunks() {
        Entry data = find("data");
        return data == null ? List.of() : data.list("chunk", "");
    }

    @Override
    public boolean hasCells() {
        XmlElement data = element.findChild("data");
        return data != null && (!data.text().isBlank() || data.findChild("tile") != null);
    }

    @Override
    public int[] cells(@Nullable Entry chunk, int count) {
        XmlElement data = element.child("data");
        XmlElement holder = chunk instanceof XmlEntry part ? part.element : data;
        Value encoding = data.get("encoding");
        return switch (encoding.asString("")) {
            case "csv" -> CellData.csv(holder.text(), count, holder);
            case "base64" -> CellData.base64(holder.text(), data.get("compression"), count, holder);
            case "" ->
                CellData.exactly(
                        count,
                        holder.children("tile").stream()
                                .mapToInt(tile ->
                                        tile.has("gid") ? tile.get("gid").asUnsignedInt() : 0)
                                .toArray(),
                        holder);
            default -> throw encoding.expected("csv or base64");
        };
    }

    @Override
    public Map<String, Object> properties() {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (XmlElement group : element.children("properties")) {
            for (XmlElement property : group.children("property")) {
                properties.put(property.get("name").asString(), value(property));
            }
        }
        return Collections.unmodifiableMap(properties);
    }

    private static Object value(XmlElement property) {
        String type = property.get("type").asString("string");
        if (type.equals("class")) {
            return new XmlEntry(property).properties();
        }
        if (type.equals("list")) {
            List<Object> items = new ArrayList<>();
            property.children("item").forEach(item -> items.add(value(item)));
            return List.copyOf(items);
        }
        // Text of several lines is the element's content.
        return type.equals("string") && !property.has("value")
                ? property.text()
                : Fields.property(type, property.get("value"));
    }
}
