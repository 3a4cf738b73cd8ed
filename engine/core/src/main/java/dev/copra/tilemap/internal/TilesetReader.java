package dev.copra.tilemap.internal;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.tilemap.internal.MapData.Frame;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.Picture;
import dev.copra.tilemap.internal.MapData.TileData;
import dev.copra.tilemap.internal.MapData.Tileset;
import dev.copra.tilemap.internal.MapData.TilesetRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the tilesets of one map, and keeps the GIDs that they have there. */
public final class TilesetReader {
    private static final int MOST_TILESETS = 4096;
    private static final int LONGEST_FRAME = 86_400_000;

    private final Sources sources;
    private final Map<String, TilesetRef> byPath = new HashMap<>();
    private final NavigableMap<Integer, TilesetRef> byFirstGid = new TreeMap<>();

    TilesetReader(Sources sources) {
        this.sources = sources;
    }

    /** Reads a tileset file by itself. */
    public static Tileset read(FileUtils files, String filename) {
        Sources sources = new Sources(files);
        return new TilesetReader(sources).tileset(sources.open(files.requireFullPath(filename), "tileset"));
    }

    /** Returns those read so far, in the order of their GIDs. */
    List<TilesetRef> all() {
        return List.copyOf(byFirstGid.values());
    }

    /** Reads a tileset that a map has inside it or names. */
    void add(Entry entry) {
        int firstGid = entry.get("firstgid").asIntBetween(1, Cells.GID);
        Value source = entry.get("source");
        if (source.exists()) {
            addFile(firstGid, sources.locate(source), entry);
        } else {
            put(new TilesetRef(firstGid, tileset(entry)), entry);
        }
    }

    /** Returns the first GID of the tileset that a template names. One that the map lacks goes after the others. */
    int firstGidOf(Value source) {
        String path = sources.locate(source);
        TilesetRef known = byPath.get(path);
        if (known != null) {
            return known.firstGid();
        }
        int free = 1;
        if (!byFirstGid.isEmpty()) {
            Tileset last = byFirstGid.lastEntry().getValue().tileset();
            // An old file does not count its tiles, but no sheet has more of them than pixels.
            free = last.sheet() != null && last.tileCount() == 0 ? Image.MAX_SIDE * Image.MAX_SIDE : last.tileCount();
            for (int id : last.tiles().keySet()) {
                free = Math.max(free, id + 1);
            }
            free = Math.max(free, 1) + byFirstGid.lastKey();
        }
        if (free > Cells.GID) {
            throw source.error("the map has no GIDs left for this tileset");
        }
        addFile(free, path, source);
        return free;
    }

    private void addFile(int firstGid, String path, Place place) {
        TilesetRef known = byPath.get(path);
        TilesetRef ref =
                new TilesetRef(firstGid, known != null ? known.tileset() : tileset(sources.open(path, "tileset")));
        byPath.putIfAbsent(path, ref);
        put(ref, place);
    }

    private void put(TilesetRef ref, Place place) {
        TilesetRef other = byFirstGid.put(ref.firstGid(), ref);
        // Tiled gives a tileset with no tiles the same first GID as the next.
        if (other != null
                && (other.tileset().sheet() != null || !other.tileset().tiles().isEmpty())) {
            throw place.error("another tileset has the first GID " + ref.firstGid() + " too");
        }
        if (byFirstGid.size() > MOST_TILESETS) {
            throw place.error("the map has more tilesets than the limit of " + MOST_TILESETS);
        }
    }

    private Tileset tileset(Entry entry) {
        Picture sheet = sources.picture(entry);
        Map<Integer, TileData> tiles = new LinkedHashMap<>();
        entry.tiles().forEach((id, tile) -> tiles.put(id, tile(tile)));
        Entry offset = entry.find("tileoffset");
        int least = sheet == null ? 0 : 1;
        return new Tileset(
                entry.get("name").asString(""),
                sheet,
                entry.get("tilewidth").asIntBetween(least, Image.MAX_SIDE),
                entry.get("tileheight").asIntBetween(least, Image.MAX_SIDE),
                Fields.upTo(Image.MAX_SIDE, entry.get("margin")),
                Fields.upTo(Image.MAX_SIDE, entry.get("spacing")),
                Fields.upTo(Cells.GID, entry.get("columns")),
                Fields.upTo(Cells.GID, entry.get("tilecount")),
                offset == null ? Vec2.ZERO : Fields.pair(offset, "x", "y", Vec2.ZERO),
                Fields.choice(entry.get("tilerendersize"), "tile", "grid") == 1,
                Fields.choice(entry.get("fillmode"), "stretch", "preserve-aspect-fit") == 1,
                alignment(entry.get("objectalignment")),
                isometricGrid(entry.find("grid")),
                entry.properties(),
                Collections.unmodifiableMap(tiles));
    }

    private TileData tile(Entry tile) {
        List<ObjectData> shapes = new ArrayList<>();
        Entry group = tile.find("objectgroup");
        if (group != null) {
            group.list("object", "objects").forEach(shape -> shapes.add(ObjectReader.read(shape, ObjectData.BLANK, 0)));
        }
        List<Frame> frames = new ArrayList<>();
        for (Entry frame : tile.frames()) {
            frames.add(new Frame(
                    frame.get("tileid").asIntBetween(0, Cells.GID),
                    frame.get("duration").asIntBetween(0, LONGEST_FRAME)));
        }
        Rect region = new Rect(
                Fields.upTo(Image.MAX_SIDE, tile.get("x")),
                Fields.upTo(Image.MAX_SIDE, tile.get("y")),
                Fields.upTo(Image.MAX_SIDE, tile.get("width")),
                Fields.upTo(Image.MAX_SIDE, tile.get("height")));
        return new TileData(
                Fields.type(tile, ""),
                tile.properties(),
                sources.picture(tile),
                region,
                List.copyOf(shapes),
                List.copyOf(frames));
    }

    private static @Nullable Vec2 alignment(Value value) {
        int index = Fields.choice(
                        value,
                        "unspecified",
                        "topleft",
                        "top",
                        "topright",
                        "left",
                        "center",
                        "right",
                        "bottomleft",
                        "bottom",
                        "bottomright")
                - 1;
        int row = index / 3;
        return index < 0 ? null : new Vec2(index % 3 / 2f, row / 2f);
    }

    private static @Nullable Size isometricGrid(@Nullable Entry grid) {
        if (grid == null || !grid.get("orientation").asString("").equals("isometric")) {
            return null;
        }
        return new Size(
                grid.get("width").asIntBetween(1, Image.MAX_SIDE),
                grid.get("height").asIntBetween(1, Image.MAX_SIDE));
    }
}
