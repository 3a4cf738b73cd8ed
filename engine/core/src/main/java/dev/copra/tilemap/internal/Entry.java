package dev.copra.tilemap.internal;

import dev.copra.asset.internal.Json;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.asset.internal.Xml;
import dev.copra.math.Vec2;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element of an XML file or a dictionary of a JSON one. It hides where Tiled's two formats differ. */
interface Entry extends Place {
    /** Reads a file of either format, whose root must be a "map", a "tileset" or a "template". */
    static Entry parse(String file, byte[] bytes, String kind) {
        Entry root =
                isJson(file, bytes) ? new JsonEntry(Json.parse(file, bytes)) : new XmlEntry(Xml.parse(file, bytes));
        if (!root.kind().isEmpty() && !root.kind().equals(kind)) {
            throw root.error("expected a Tiled " + kind + ", but found " + Place.quote(root.kind()));
        }
        return root;
    }

    /** Goes by how a file starts or, if that fits neither format, by its name, so that the error is about the right one. */
    private static boolean isJson(String file, byte[] bytes) {
        int at = 0;
        // Past white space and the bytes of a byte order mark, which are negative.
        while (at < bytes.length && bytes[at] <= ' ') {
            at++;
        }
        return switch (at < bytes.length ? bytes[at] : ' ') {
            case '{', '[' -> true;
            case '<' -> false;
            default -> Set.of("json", "tmj", "tsj", "tj").contains(Names.extension(file));
        };
    }

    /** Returns what this is, by the name that JSON has for it, or "" if an old file does not say. */
    String kind();

    Value get(String name);

    @Nullable
    Entry find(String name);

    List<Entry> list(String xmlName, String jsonName);

    List<Entry> layers();

    /** Returns a tileset's tiles by their ids. */
    Map<Integer, Entry> tiles();

    List<Entry> frames();

    /** Returns the name of the image file, perhaps a missing one. */
    Value image();

    Value transparentColor();

    /** Tells whether an object has a shape that needs no more data, such as "ellipse". */
    boolean isMarked(String shape);

    /** Returns the points of a "polygon" or a "polyline", or null if the object is none. */
    @Nullable
    List<Vec2> points(String shape);

    /** Returns the words of a text object, or null if the object is none. */
    @Nullable
    String text();

    /** Returns the chunks of a tile layer. */
    List<Entry> chunks();

    /** Tells whether a tile layer has cells outside any chunk. */
    boolean hasCells();

    /** Returns so many cells of this tile layer, from one of its chunks or, for null, from itself. */
    int[] cells(@Nullable Entry chunk, int count);

    Map<String, Object> properties();
}
