package dev.copra.tilemap.internal;

import dev.copra.render.Texture2D;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.CommandVisual;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the chunks of a tile layer that are on screen, and builds them as they come into view. */
public final class TileVisual extends CommandVisual {
    /** How many chunks keep their meshes off screen, beyond as many as are on it. */
    private static final int KEPT_CHUNKS = 32;

    private final Grid grid;
    private final Palette palette;
    private final Cells cells;
    private final Stamp stamp;
    private final ChunkBuilder builder;
    private final Box reach = new Box();
    private final float[] view = new float[4];
    private final List<Chunk> built = new ArrayList<>();
    private final List<Chunk> near = new ArrayList<>();
    private final Chunks.Visitor collect = near::add;

    /** Null until the next draw, once a tile has reached further than any before it. */
    private @Nullable Chunks chunks;

    private long millis;
    private long draws;

    /** Takes cells whose tiles are all in the palette. */
    public TileVisual(Grid grid, Palette palette, Cells cells) {
        super(false);
        this.grid = grid;
        this.palette = palette;
        this.cells = cells;
        stamp = new Stamp(grid);
        builder = new ChunkBuilder(grid, palette);
        reach.add(0, 0, grid.cellWidth, grid.cellHeight);
        cells.forEach((x, y, cell) -> widenReach(cell));
    }

    public int get(int x, int y) {
        return cells.get(x, y);
    }

    public void forEach(Cells.Visitor visitor) {
        cells.forEach(visitor);
    }

    public void set(int x, int y, int cell) {
        if (cell == cells.get(x, y)) {
            return;
        }
        cells.set(x, y, cell);
        if (cell != 0 && widenReach(cell)) {
            chunks = null;
        } else if (chunks != null) {
            chunks.touch(x, y);
        }
    }

    /** Sets the clock of the animations. */
    public void setMillis(long millis) {
        this.millis = millis;
    }

    @Override
    public void draw(Canvas canvas) {
        if ((tint & Rgba.ALPHA) == 0 || !canvas.visibleBounds(view)) {
            return;
        }
        for (int i = 0; i < view.length; i++) {
            view[i] /= grid.unit;
        }
        Chunks layout = chunks == null ? divide() : chunks;
        near.clear();
        layout.forEachNear(view, collect);
        draws++;
        Texture2D bound = null;
        for (int i = 0; i < near.size(); i++) {
            Chunk chunk = near.get(i);
            chunk.lastSeen = draws;
            if (millis >= chunk.goodUntil) {
                builder.build(chunk, layout, cells, millis);
            }
            if (!chunk.built) {
                chunk.built = true;
                built.add(chunk);
            }
            if (chunk.bounds.overlaps(view[0], view[1], view[2], view[3])) {
                for (int run = 0; run < chunk.runs.size(); run++) {
                    Chunk.Run next = chunk.runs.get(run);
                    if (bound != null && bound.equals(next.texture)) {
                        canvas.drawAlike(next.mesh);
                    } else {
                        canvas.draw(next.mesh, next.texture, Blends.NORMAL, tint);
                        bound = next.texture;
                    }
                }
            }
        }
        releaseOldChunks();
    }

    private boolean widenReach(int cell) {
        stamp.inCell(palette.get(cell), cell);
        float x = stamp.reachX();
        float y = stamp.reachY();
        return reach.add(stamp.centreX - x, stamp.centreY - y, stamp.centreX + x, stamp.centreY + y);
    }

    private Chunks divide() {
        built.forEach(builder::release);
        built.clear();
        Chunks fresh = new Chunks(grid, reach);
        cells.forEach((x, y, cell) -> fresh.touch(x, y));
        chunks = fresh;
        return fresh;
    }

    /** Goes through the chunks in the order they were built. */
    private void releaseOldChunks() {
        int excess = built.size() - 2 * near.size() - KEPT_CHUNKS;
        if (excess <= 0) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < built.size(); i++) {
            Chunk chunk = built.get(i);
            if (excess > 0 && chunk.lastSeen != draws) {
                excess--;
                builder.release(chunk);
                chunk.built = false;
            } else {
                built.set(kept++, chunk);
            }
        }
        while (built.size() > kept) {
            built.remove(built.size() - 1);
        }
    }
}
