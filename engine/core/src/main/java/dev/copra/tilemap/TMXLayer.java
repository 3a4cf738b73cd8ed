package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;
import dev.copra.tilemap.internal.Cells;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.MapData.TileBody;
import dev.copra.tilemap.internal.PairMap;
import dev.copra.tilemap.internal.Palette;
import dev.copra.tilemap.internal.Stamp;
import dev.copra.tilemap.internal.Tile;
import dev.copra.tilemap.internal.TileVisual;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of tiles. A cell is named by its column and row from the top left, as in Tiled, given as two ints or as a
 * {@code Vec2}. Positions are points in the layer's own space. Outside the layer every cell is empty.
 */
@Scriptable(value = "cc", properties = false)
public final class TMXLayer extends AnimatedLayer {
    private final Grid grid;
    private final Palette palette;
    private final TileVisual tiles;
    private final int columns;
    private final int rows;

    /** The tiles that have left the meshes to be sprites. */
    private final Cells lifted = new Cells(List.of());

    private final PairMap<TileSprite> sprites = new PairMap<>();

    TMXLayer(LayerData data, TileBody body, Grid grid, Palette palette, TileVisual tiles) {
        super(data, grid, tiles);
        this.grid = grid;
        this.palette = palette;
        this.tiles = tiles;
        columns = grid.layout.infinite() ? grid.layout.width() : body.width();
        rows = grid.layout.infinite() ? grid.layout.height() : body.height();
    }

    /** Returns the size in cells. An infinite layer reaches past it. */
    public Size getLayerSize() {
        return new Size(columns, rows);
    }

    /** Returns the size of the map's cells, in pixels. */
    public Size getMapTileSize() {
        return new Size(grid.layout.tileWidth(), grid.layout.tileHeight());
    }

    /** Returns how the cells lie. */
    public TMXOrientation getLayerOrientation() {
        return grid.layout.orientation();
    }

    /** Returns whether a cell is one that can hold a tile. */
    public boolean containsCell(int x, int y) {
        return grid.layout.infinite()
                ? Math.min(x, y) >= -Cells.FARTHEST && Math.max(x, y) <= Cells.FARTHEST
                : x >= 0 && y >= 0 && x < columns && y < rows;
    }

    /** Returns the GID of a cell's tile, without flags, or 0 for an empty cell. Allocates nothing. */
    public int getTileGIDAt(int x, int y) {
        return cell(x, y) & Cells.GID;
    }

    /** Returns the GID of a cell's tile, without flags, or 0 for an empty cell. */
    public int getTileGIDAt(Vec2 cell) {
        return getTileGIDAt(whole(cell.x()), whole(cell.y()));
    }

    /** Returns the {@link TMXTileFlags} of a cell's tile. */
    public int getTileFlagsAt(int x, int y) {
        return cell(x, y) & ~Cells.GID;
    }

    /** Returns the {@link TMXTileFlags} of a cell's tile. */
    public int getTileFlagsAt(Vec2 cell) {
        return getTileFlagsAt(whole(cell.x()), whole(cell.y()));
    }

    /**
     * Puts a tile of any of the map's tilesets into a cell, or empties it for 0. The GID may include flags. A sprite from
     * {@link #getTileAt} stays, and shows the new tile.
     *
     * @throws IllegalArgumentException if the layer has no such cell, or the map no such tile
     */
    public void setTileGID(int gid, int x, int y) {
        tiles.checkThread();
        if ((gid & Cells.GID) == 0) {
            removeTileAt(x, y);
            return;
        }
        if (!containsCell(x, y)) {
            throw new IllegalArgumentException(
                    "The cell (" + x + ", " + y + ") is outside the layer \"" + getLayerName()
                            + "\", "
                            + (grid.layout.infinite()
                                    ? "which ends " + Cells.FARTHEST + " cells from the origin."
                                    : "which has " + columns + "x" + rows + " cells."));
        }
        if (palette.find(gid) == null) {
            throw new IllegalArgumentException("Cannot set a tile: " + palette.explainMissing(gid) + ".");
        }
        TileSprite sprite = spriteAt(x, y);
        if (sprite != null) {
            lifted.set(x, y, gid);
            show(sprite, gid, x, y);
        } else {
            tiles.set(x, y, gid);
        }
    }

    /** Puts a tile into a cell, as {@link #setTileGID(int, int, int)} does. */
    public void setTileGID(int gid, Vec2 cell) {
        setTileGID(gid, whole(cell.x()), whole(cell.y()));
    }

    /** Puts a tile into a cell, with {@link TMXTileFlags}. */
    public void setTileGID(int gid, Vec2 cell, int flags) {
        setTileGID(gid | (flags & ~Cells.GID), cell);
    }

    /** Empties a cell, and removes its sprite if it has one. */
    public void removeTileAt(int x, int y) {
        tiles.checkThread();
        Sprite sprite = spriteAt(x, y);
        sprites.remove(x, y);
        lifted.set(x, y, 0);
        tiles.set(x, y, 0);
        if (sprite != null) {
            removeChild(sprite);
        }
    }

    /** Empties a cell, and removes its sprite if it has one. */
    public void removeTileAt(Vec2 cell) {
        removeTileAt(whole(cell.x()), whole(cell.y()));
    }

    /**
     * Returns a cell's tile as a sprite to move, tint or run actions on, or null for an empty cell. From now on that child
     * shows the tile, in front of the layer's plain tiles, and removing it empties the cell. It is anchored at its bottom
     * left or, if the tile's flags turn it, at its centre.
     */
    public @Nullable Sprite getTileAt(int x, int y) {
        tiles.checkThread();
        int cell = tiles.get(x, y);
        if (cell == 0) {
            return spriteAt(x, y);
        }
        TileSprite sprite = new TileSprite(palette.get(cell), seconds());
        show(sprite, cell, x, y);
        tiles.set(x, y, 0);
        lifted.set(x, y, cell);
        sprites.put(x, y, sprite);
        addChild(sprite);
        return sprite;
    }

    /** Returns a cell's tile as a sprite, as {@link #getTileAt(int, int)} does. */
    public @Nullable Sprite getTileAt(Vec2 cell) {
        return getTileAt(whole(cell.x()), whole(cell.y()));
    }

    /** Returns the bottom left of the box around a cell. */
    public Vec2 getPositionAt(int x, int y) {
        return new Vec2((float) (grid.left(x, y) * grid.unit), (float) (grid.bottom(x, y) * grid.unit));
    }

    /** Returns the bottom left of the box around a cell. */
    public Vec2 getPositionAt(Vec2 cell) {
        return getPositionAt(whole(cell.x()), whole(cell.y()));
    }

    /** Returns the middle of a cell. */
    public Vec2 getCenterAt(int x, int y) {
        return getPositionAt(x, y).add(new Vec2(grid.cellWidth, grid.cellHeight).scale(grid.unit / 2));
    }

    /** Returns the middle of a cell. */
    public Vec2 getCenterAt(Vec2 cell) {
        return getCenterAt(whole(cell.x()), whole(cell.y()));
    }

    /** Returns the cell whose rectangle, diamond or hexagon holds a position. It may be outside the layer. */
    public Vec2 getCellAt(Vec2 position) {
        return new Vec2(getColumnAt(position.x(), position.y()), getRowAt(position.x(), position.y()));
    }

    /** Returns the column of the cell at a position. Allocates nothing. */
    public int getColumnAt(float x, float y) {
        return (int) (grid.cellAt(x / grid.unit, y / grid.unit) >> 32);
    }

    /** Returns the row of the cell at a position. Allocates nothing. */
    public int getRowAt(float x, float y) {
        return (int) grid.cellAt(x / grid.unit, y / grid.unit);
    }

    /** Returns the cells that have a tile, row by row. */
    public List<Vec2> getOccupiedCells() {
        List<Vec2> found = new ArrayList<>();
        forEachTile((x, y, cell) -> found.add(new Vec2(x, y)));
        found.sort(Comparator.comparingDouble(Vec2::y).thenComparingDouble(Vec2::x));
        return found;
    }

    /** Returns the collision shapes of a cell's tile, flipped and placed as the tile is. */
    public List<TMXObject> getCollisionShapesAt(int x, int y) {
        int cell = cell(x, y);
        if (cell == 0 || palette.get(cell).data.shapes().isEmpty()) {
            return List.of();
        }
        Tile tile = palette.get(cell);
        Vec2 corner = getPositionAt(x, y);
        AffineTransform toLayer = new AffineTransform(grid.unit, 0, 0, grid.unit, corner.x(), corner.y());
        return TMXObject.shapesOf(
                tile, new Stamp(grid).inCell(tile, cell).transform(tile).concat(toLayer));
    }

    /** Returns the collision shapes of a cell's tile, flipped and placed as the tile is. */
    public List<TMXObject> getCollisionShapesAt(Vec2 cell) {
        return getCollisionShapesAt(whole(cell.x()), whole(cell.y()));
    }

    void forEachTile(Cells.Visitor visitor) {
        tiles.forEach(visitor);
        lifted.forEach((x, y, cell) -> {
            if (spriteAt(x, y) != null) {
                visitor.visit(x, y, cell);
            }
        });
    }

    private int cell(int x, int y) {
        return spriteAt(x, y) != null ? lifted.get(x, y) : tiles.get(x, y);
    }

    /** Returns a cell's sprite. If the game has taken that away, the cell is empty from now on. */
    private @Nullable TileSprite spriteAt(int x, int y) {
        TileSprite sprite = sprites.get(x, y);
        if (sprite == null || equals(sprite.getParent())) {
            return sprite;
        }
        sprites.remove(x, y);
        lifted.set(x, y, 0);
        return null;
    }

    private void show(TileSprite sprite, int cell, int x, int y) {
        Tile tile = palette.get(cell);
        Stamp stamp = new Stamp(grid).inCell(tile, cell);
        sprite.show(tile, stamp, grid.unit);
        float anchor = stamp.degrees == 0 ? 0 : 0.5f;
        Vec2 inCell = new Vec2(
                stamp.centreX + (2 * anchor - 1) * stamp.halfWidth,
                stamp.centreY + (2 * anchor - 1) * stamp.halfHeight);
        sprite.setAnchorPoint(anchor, anchor);
        sprite.setPosition(getPositionAt(x, y).add(inCell.scale(grid.unit)));
    }

    private static int whole(float coordinate) {
        return (int) Math.floor(coordinate);
    }
}
