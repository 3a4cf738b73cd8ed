package dev.copra.tilemap.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.internal.Place;
import dev.copra.math.Rect;
import dev.copra.render.Texture2D;
import dev.copra.tilemap.internal.MapData.Frame;
import dev.copra.tilemap.internal.MapData.Picture;
import dev.copra.tilemap.internal.MapData.TileData;
import dev.copra.tilemap.internal.MapData.Tileset;
import dev.copra.tilemap.internal.MapData.TilesetRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tiles of a map by their GIDs. */
public final class Palette {
    private final NavigableMap<Integer, TilesetRef> tilesets = new TreeMap<>();
    private final Map<Picture, Texture2D> textures = new LinkedHashMap<>();
    private final PairMap<Tile> tiles = new PairMap<>();

    /** Loads every tileset's pictures, and checks its animations. */
    public Palette(MapData map, Pictures pictures) {
        for (TilesetRef ref : map.tilesets()) {
            tilesets.put(ref.firstGid(), ref);
            load(ref.tileset().sheet(), pictures);
            ref.tileset().tiles().values().forEach(tile -> load(tile.picture(), pictures));
        }
        for (TilesetRef ref : map.tilesets()) {
            ref.tileset().tiles().forEach((id, data) -> animate(ref, id, data, map.file()));
        }
    }

    /** Returns the tile of a cell, whatever its flags, or null if there is none. */
    public @Nullable Tile find(int cell) {
        int gid = cell & Cells.GID;
        Tile tile = tiles.get(0, gid);
        if (tile == null) {
            Map.Entry<Integer, TilesetRef> owner = tilesets.floorEntry(gid);
            tile = owner == null ? null : cut(owner.getValue(), gid - owner.getKey());
            if (tile != null) {
                tiles.put(0, gid, tile);
            }
        }
        return tile;
    }

    /** Returns the tile of a cell that has been checked. */
    public Tile get(int cell) {
        return requireNonNull(find(cell));
    }

    /** Returns a clause that says why a cell has no tile. */
    public String explainMissing(int cell) {
        int gid = cell & Cells.GID;
        Map.Entry<Integer, TilesetRef> owner = tilesets.floorEntry(gid);
        if (owner == null) {
            return "no tileset has the GID " + gid;
        }
        return "the GID " + gid + " would be tile " + (gid - owner.getKey()) + " of the tileset "
                + Place.quote(owner.getValue().tileset().name()) + ", which has no picture for such a tile";
    }

    private void load(@Nullable Picture picture, Pictures pictures) {
        if (picture != null) {
            textures.computeIfAbsent(picture, unused -> pictures.load(picture, false));
        }
    }

    private void animate(TilesetRef ref, int id, TileData data, String file) {
        Tile tile = data.animation().isEmpty() ? null : find(ref.firstGid() + id);
        // A tileset may still describe tiles that its sheet has lost.
        if (tile == null || !tile.data.equals(data)) {
            return;
        }
        List<Tile> frames = new ArrayList<>();
        for (Frame frame : data.animation()) {
            Tile shown = cut(ref, frame.tileId());
            if (shown == null) {
                throw Place.of(
                                file,
                                "tile " + id + " of the tileset "
                                        + Place.quote(ref.tileset().name()))
                        .error("its animation shows tile " + frame.tileId() + ", which the tileset does not have");
            }
            frames.add(shown);
        }
        tile.animate(frames);
    }

    private @Nullable Tile cut(TilesetRef ref, int id) {
        Tileset set = ref.tileset();
        TileData data = set.tiles().getOrDefault(id, TileData.PLAIN);
        Picture picture = data.picture() != null ? data.picture() : set.sheet();
        if (picture == null) {
            return null;
        }
        Texture2D texture = requireNonNull(textures.get(picture));
        Rect region = data.picture() != null ? ownRegion(data.region(), texture) : sheetRegion(set, id, texture);
        boolean fits = region.width() > 0
                && region.height() > 0
                && region.getMaxX() <= texture.getPixelsWide()
                && region.getMaxY() <= texture.getPixelsHigh();
        return fits ? new Tile(ref.firstGid() + id, id, set, data, texture, region) : null;
    }

    private static Rect ownRegion(Rect stated, Texture2D texture) {
        return new Rect(
                stated.x(),
                stated.y(),
                stated.width() > 0 ? stated.width() : texture.getPixelsWide() - stated.x(),
                stated.height() > 0 ? stated.height() : texture.getPixelsHigh() - stated.y());
    }

    private static Rect sheetRegion(Tileset set, int id, Texture2D sheet) {
        int strideX = set.tileWidth() + set.spacing();
        int strideY = set.tileHeight() + set.spacing();
        int columns = set.columns() > 0
                ? set.columns()
                : Math.max(1, (sheet.getPixelsWide() - set.margin() + set.spacing()) / strideX);
        int row = id / columns;
        return new Rect(
                set.margin() + (float) (id % columns) * strideX,
                set.margin() + (float) row * strideY,
                set.tileWidth(),
                set.tileHeight());
    }
}
