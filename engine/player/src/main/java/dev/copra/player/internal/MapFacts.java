package dev.copra.player.internal;

import dev.copra.asset.FileUtils;
import dev.copra.render.TextureCache;
import dev.copra.tilemap.TMXTiledMap;
import dev.copra.tilemap.internal.MapData;
import dev.copra.tilemap.internal.MapReader;
import dev.copra.tilemap.internal.TilesetReader;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the engine reads from Tiled's maps and tilesets, in the file's own units, with y down. */
final class MapFacts {
    private MapFacts() {}

    static Facts ofMap(String path, FileUtils files) {
        new TMXTiledMap().initWithTMXFile(path);
        MapData map = MapReader.read(files, path);
        MapData.Layout layout = map.layout();
        return Facts.ofKind("tile map")
                .with("orientation", layout.orientation())
                .with("infinite", layout.infinite())
                .with("size", List.of(layout.width(), layout.height()))
                .with("tileSize", List.of(layout.tileWidth(), layout.tileHeight()))
                .with("background", map.background())
                .with("properties", map.properties())
                .with(
                        "tilesets",
                        map.tilesets().stream()
                                .map(used -> of(used.tileset(), new Facts().with("firstGid", used.firstGid())))
                                .toList())
                .with("layers", map.layers().stream().map(MapFacts::of).toList());
    }

    static Facts ofTileset(String path, FileUtils files) {
        MapData.Tileset tileset = TilesetReader.read(files, path);
        Stream.concat(
                        Stream.of(tileset.sheet()),
                        tileset.tiles().values().stream().map(MapData.TileData::picture))
                .filter(Objects::nonNull)
                .forEach(picture -> TextureCache.getInstance().addImage(picture.path()));
        return of(tileset, Facts.ofKind("tileset"));
    }

    private static Facts of(MapData.Tileset tileset, Facts facts) {
        Facts tiles = new Facts();
        new TreeMap<>(tileset.tiles())
                .forEach((id, tile) -> tiles.with(
                        String.valueOf(id),
                        new Facts()
                                .with("type", unlessEmpty(tile.type()))
                                .with("image", pathOf(tile.picture()))
                                .with("properties", tile.properties())
                                .with(
                                        "shapes",
                                        tile.shapes().stream().map(MapFacts::of).toList())
                                .with(
                                        "animation",
                                        tile.animation().stream()
                                                .map(frame -> new Facts()
                                                        .with("tile", frame.tileId())
                                                        .with("milliseconds", frame.millis()))
                                                .toList())));
        return facts.with("name", tileset.name())
                .with("image", pathOf(tileset.sheet()))
                .with("tileSize", List.of(tileset.tileWidth(), tileset.tileHeight()))
                .with("margin", tileset.margin())
                .with("spacing", tileset.spacing())
                .with("tileCount", tileset.tileCount())
                .with("properties", tileset.properties())
                .with("tiles", tiles);
    }

    private static Facts of(MapData.LayerData layer) {
        Facts facts = new Facts()
                .with("name", layer.name())
                .with("visible", layer.visible())
                .with("opacity", layer.opacity())
                .with("offset", layer.offset())
                .with("properties", layer.properties());
        if (layer.body() instanceof MapData.TileBody tiles) {
            facts.with(
                    "filledCells",
                    tiles.patches().stream().mapToLong(MapFacts::filledCells).sum());
        } else if (layer.body() instanceof MapData.ObjectBody objects) {
            facts.with("objects", objects.objects().stream().map(MapFacts::of).toList());
        } else if (layer.body() instanceof MapData.ImageBody image) {
            facts.with("image", pathOf(image.picture()));
        } else if (layer.body() instanceof MapData.GroupBody group) {
            facts.with("layers", group.layers().stream().map(MapFacts::of).toList());
        }
        return facts;
    }

    private static Facts of(MapData.ObjectData object) {
        return new Facts()
                .with("id", object.id())
                .with("name", unlessEmpty(object.name()))
                .with("type", unlessEmpty(object.type()))
                .with("shape", object.shape())
                .with("rect", object.box())
                .with("rotation", object.rotation())
                .with("points", object.points().isEmpty() ? null : object.points())
                .with("text", object.text() == null ? null : object.text().words())
                .with("properties", object.properties());
    }

    private static long filledCells(MapData.Patch patch) {
        return IntStream.range(0, patch.cells().limit())
                .filter(index -> patch.cells().get(index) != 0)
                .count();
    }

    private static @Nullable String pathOf(MapData.@Nullable Picture picture) {
        return picture == null ? null : picture.path();
    }

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }
}
