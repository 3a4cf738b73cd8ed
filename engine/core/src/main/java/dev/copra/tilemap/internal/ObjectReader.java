package dev.copra.tilemap.internal;

import dev.copra.asset.internal.Value;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.text.TextHAlignment;
import dev.copra.text.TextVAlignment;
import dev.copra.tilemap.TMXObject.Shape;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.TextData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one map, and each of their templates once. */
final class ObjectReader {
    private static final int DEFAULT_TEXT = 16;
    private static final int LARGEST_TEXT = 8192;

    private final Sources sources;
    private final TilesetReader tilesets;
    private final Map<String, ObjectData> templates = new HashMap<>();

    ObjectReader(Sources sources, TilesetReader tilesets) {
        this.sources = sources;
        this.tilesets = tilesets;
    }

    ObjectData read(Entry object) {
        Value mention = object.get("template");
        ObjectData base = mention.exists()
                ? templates.computeIfAbsent(mention.asString(), unused -> template(sources.locate(mention)))
                : ObjectData.BLANK;
        return read(object, base, 0);
    }

    /** Reads an object that takes what it lacks from another, and whose own GID is to be shifted. */
    static ObjectData read(Entry object, ObjectData base, int gidShift) {
        Value gid = object.get("gid");
        int cell = gid.exists() ? gid.asUnsignedInt() + gidShift : base.cell();
        List<Vec2> polygon = object.points("polygon");
        List<Vec2> points = polygon != null ? polygon : object.points("polyline");
        TextData text = text(object);
        Shape shape = base.shape();
        if ((cell & Cells.GID) != 0) {
            shape = Shape.TILE;
        } else if (points != null) {
            shape = polygon != null ? Shape.POLYGON : Shape.POLYLINE;
        } else if (text != null) {
            shape = Shape.TEXT;
        } else if (object.isMarked("ellipse")) {
            shape = Shape.ELLIPSE;
        } else if (object.isMarked("capsule")) {
            shape = Shape.CAPSULE;
        } else if (object.isMarked("point")) {
            shape = Shape.POINT;
        } else if (shape == Shape.TILE) {
            shape = Shape.RECTANGLE;
        }
        Vec2 position = Fields.pair(object, "x", "y", Vec2.ZERO);
        Vec2 size = Fields.pair(
                object,
                "width",
                "height",
                new Vec2(base.box().width(), base.box().height()));
        return new ObjectData(
                object.get("id").asInt(0),
                object.get("name").asString(base.name()),
                Fields.type(object, base.type()),
                shape,
                new Rect(position.x(), position.y(), size.x(), size.y()),
                Fields.number(object.get("rotation"), base.rotation()),
                object.get("visible").asBoolean(base.visible()),
                cell,
                points == null ? base.points() : List.copyOf(points),
                text == null ? base.text() : text,
                Fields.merge(base.properties(), object.properties()));
    }

    private static @Nullable TextData text(Entry object) {
        String words = object.text();
        Entry style = object.find("text");
        if (words == null || style == null) {
            return null;
        }
        Value size = style.get("pixelsize");
        Color4B color = Fields.color(style.get("color"));
        // Justified text is set to the left.
        int horizontal = Fields.choice(style.get("halign"), "left", "center", "right", "justify") % 3;
        int vertical = Fields.choice(style.get("valign"), "top", "center", "bottom");
        return new TextData(
                words,
                style.get("fontfamily").asString(""),
                size.exists() ? size.asIntBetween(1, LARGEST_TEXT) : DEFAULT_TEXT,
                color == null ? Color4B.BLACK : color,
                style.get("wrap").asBoolean(false),
                List.of(TextHAlignment.LEFT, TextHAlignment.CENTER, TextHAlignment.RIGHT)
                        .get(horizontal),
                List.of(TextVAlignment.TOP, TextVAlignment.CENTER, TextVAlignment.BOTTOM)
                        .get(vertical));
    }

    private ObjectData template(String path) {
        Entry template = sources.open(path, "template");
        Entry object = template.find("object");
        if (object == null) {
            throw template.error("the template has no object");
        }
        Entry tileset = template.find("tileset");
        int shift = tileset == null
                ? 0
                : tilesets.firstGidOf(tileset.get("source"))
                        - tileset.get("firstgid").asIntBetween(1, Cells.GID);
        return read(object, ObjectData.BLANK, shift);
    }
}
