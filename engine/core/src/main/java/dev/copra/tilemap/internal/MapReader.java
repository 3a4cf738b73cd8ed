package dev.copra.tilemap.internal;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Value;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.tilemap.TMXOrientation;
import dev.copra.tilemap.internal.MapData.Body;
import dev.copra.tilemap.internal.MapData.GroupBody;
import dev.copra.tilemap.internal.MapData.ImageBody;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.MapData.Layout;
import dev.copra.tilemap.internal.MapData.ObjectBody;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.Patch;
import dev.copra.tilemap.internal.MapData.TileBody;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a TMX or JSON map, with its tilesets and templates. It opens no image, and is safe on any thread. */
public final class MapReader {
    private static final int MOST_CELLS = 32 * 1024 * 1024;
    private static final int MOST_LAYERS = 4096;

    private final Sources sources;
    private final TilesetReader tilesets;
    private final ObjectReader objects;
    private long cellCount;
    private int layerCount;

    private MapReader(FileUtils files) {
        sources = new Sources(files);
        tilesets = new TilesetReader(sources);
        objects = new ObjectReader(sources, tilesets);
    }

    public static MapData read(FileUtils files, String filename) {
        String path = files.requireFullPath(filename);
        return read(files, path, files.getDataFromFile(path));
    }

    /** Reads a map as if it were a file of some name. */
    public static MapData read(FileUtils files, String path, byte[] bytes) {
        return new MapReader(files).map(path, Entry.parse(path, bytes, "map"));
    }

    private MapData map(String path, Entry map) {
        Layout layout = layout(map);
        map.list("tileset", "tilesets").forEach(tilesets::add);
        List<LayerData> layers = layers(map, layout);
        return new MapData(
                path,
                layout,
                map.get("class").asString(""),
                Fields.color(map.get("backgroundcolor")),
                Fields.pair(map, "parallaxoriginx", "parallaxoriginy", Vec2.ZERO),
                map.properties(),
                tilesets.all(),
                layers);
    }

    private static Layout layout(Entry map) {
        TMXOrientation orientation =
                switch (Fields.choice(map.get("orientation"), "orthogonal", "isometric", "staggered", "hexagonal")) {
                    case 0 -> TMXOrientation.ORTHO;
                    case 1 -> TMXOrientation.ISO;
                    case 2 -> TMXOrientation.STAGGERED;
                    default -> TMXOrientation.HEX;
                };
        int order = Fields.choice(map.get("renderorder"), "right-down", "right-up", "left-down", "left-up");
        boolean ortho = orientation == TMXOrientation.ORTHO;
        boolean hex = orientation == TMXOrientation.HEX;
        int leastSide = hex || orientation == TMXOrientation.STAGGERED ? 2 : 1;
        return new Layout(
                orientation,
                map.get("width").asIntBetween(0, Cells.FARTHEST),
                map.get("height").asIntBetween(0, Cells.FARTHEST),
                map.get("tilewidth").asIntBetween(leastSide, Image.MAX_SIDE),
                map.get("tileheight").asIntBetween(leastSide, Image.MAX_SIDE),
                map.get("infinite").asBoolean(false),
                Fields.choice(map.get("staggeraxis"), "y", "x") == 1,
                Fields.choice(map.get("staggerindex"), "odd", "even") == 1,
                hex ? Fields.upTo(Image.MAX_SIDE, map.get("hexsidelength")) : 0,
                ortho && order >= 2,
                ortho && order % 2 == 1);
    }

    private List<LayerData> layers(Entry parent, Layout layout) {
        List<LayerData> layers = new ArrayList<>();
        for (Entry layer : parent.layers()) {
            if (++layerCount > MOST_LAYERS) {
                throw layer.error("the map has more layers than the limit of " + MOST_LAYERS);
            }
            Body body = body(layer, layout);
            Color4B tint = Fields.color(layer.get("tintcolor"));
            // Before Tiled 0.15 an image layer had a position in place of an offset.
            Vec2 position = body instanceof ImageBody ? Fields.pair(layer, "x", "y", Vec2.ZERO) : Vec2.ZERO;
            layers.add(new LayerData(
                    layer.get("id").asInt(0),
                    layer.get("name").asString(""),
                    layer.get("class").asString(""),
                    layer.get("visible").asBoolean(true),
                    Math.max(0, Math.min(layer.get("opacity").asFloat(1), 1)),
                    tint == null ? Color4B.WHITE : tint,
                    Fields.pair(layer, "offsetx", "offsety", position),
                    Fields.pair(layer, "parallaxx", "parallaxy", new Vec2(1, 1)),
                    layer.properties(),
                    body));
        }
        return List.copyOf(layers);
    }

    private Body body(Entry layer, Layout layout) {
        return switch (layer.kind()) {
            case "tilelayer" -> tiles(layer, layout);
            case "objectgroup" -> {
                List<ObjectData> found = new ArrayList<>();
                layer.list("object", "objects").forEach(object -> found.add(objects.read(object)));
                yield new ObjectBody(
                        Fields.choice(layer.get("draworder"), "topdown", "index") == 0, List.copyOf(found));
            }
            case "imagelayer" ->
                new ImageBody(
                        sources.picture(layer),
                        layer.get("repeatx").asBoolean(false),
                        layer.get("repeaty").asBoolean(false));
            case "group" -> new GroupBody(layers(layer, layout));
            default -> throw layer.get("type").expected("tilelayer, objectgroup, imagelayer or group");
        };
    }

    private TileBody tiles(Entry layer, Layout layout) {
        int width = side(layer.get("width"), layout.width());
        int height = side(layer.get("height"), layout.height());
        List<Patch> patches = new ArrayList<>();
        if (layer.hasCells()) {
            patches.add(patch(layer, null, 0, 0, width, height));
        }
        for (Entry chunk : layer.chunks()) {
            int x = chunk.get("x").asIntBetween(-Cells.FARTHEST, Cells.FARTHEST);
            int y = chunk.get("y").asIntBetween(-Cells.FARTHEST, Cells.FARTHEST);
            int across = chunk.get("width").asIntBetween(0, Cells.FARTHEST + 1 - x);
            int down = chunk.get("height").asIntBetween(0, Cells.FARTHEST + 1 - y);
            patches.add(patch(layer, chunk, x, y, across, down));
        }
        return new TileBody(width, height, List.copyOf(patches));
    }

    private static int side(Value value, int fallback) {
        return value.exists() ? value.asIntBetween(0, 2 * Cells.FARTHEST + Cells.BLOCK) : fallback;
    }

    private Patch patch(Entry layer, @Nullable Entry chunk, int x, int y, int width, int height) {
        cellCount += Cells.roomFor(x, width) * Cells.roomFor(y, height);
        if (cellCount > MOST_CELLS) {
            throw (chunk == null ? layer : chunk).error("the map has more cells than the limit of " + MOST_CELLS);
        }
        return new Patch(
                x, y, width, IntBuffer.wrap(layer.cells(chunk, width * height)).asReadOnlyBuffer());
    }
}
