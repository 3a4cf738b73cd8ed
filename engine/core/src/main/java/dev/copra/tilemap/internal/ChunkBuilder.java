package dev.copra.tilemap.internal;

import dev.copra.math.Rect;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Rgba;
import dev.copra.tilemap.internal.Chunk.Run;
import java.util.ArrayList;
import java.util.List;

/** Writes the meshes of chunks, in as few runs as the order of overlapping tiles allows, and reuses old meshes. */
final class ChunkBuilder implements Cells.Visitor {
    private static final int MOST_SPARE_RUNS = 32;
    private static final int WHITE = Mesh.color(Rgba.WHITE);

    private final Grid grid;
    private final Palette palette;
    private final Stamp stamp;
    private final List<Run> spare = new ArrayList<>();

    /** The box and the run of each quad of the chunk in hand. */
    private final List<Box> boxes = new ArrayList<>();

    private final int[] runOf = new int[Chunks.MOST_TILES];
    private int quads;
    private Chunk chunk = new Chunk(0, 0);
    private long millis;

    ChunkBuilder(Grid grid, Palette palette) {
        this.grid = grid;
        this.palette = palette;
        stamp = new Stamp(grid);
    }

    void build(Chunk target, Chunks chunks, Cells cells, long now) {
        chunk = target;
        millis = now;
        quads = 0;
        release(chunk);
        chunk.goodUntil = Long.MAX_VALUE;
        chunks.forEachTile(chunk, cells, this);
    }

    /** Takes a chunk's meshes back. A rebuild gets the same ones again, in the same order. */
    void release(Chunk old) {
        while (spare.size() > MOST_SPARE_RUNS) {
            spare.remove(spare.size() - 1);
        }
        while (!old.runs.isEmpty()) {
            spare.add(old.runs.remove(old.runs.size() - 1));
        }
        old.bounds.clear();
        old.goodUntil = Chunk.STALE;
    }

    @Override
    public void visit(int x, int y, int cell) {
        Tile tile = palette.get(cell);
        Tile shown = tile.shownAt(millis);
        chunk.goodUntil = Math.min(chunk.goodUntil, tile.changeAfter(millis));
        stamp.inCell(tile, cell);
        double left = grid.left(x, y);
        double bottom = grid.bottom(x, y);
        Texture2D texture = shown.frame.getTexture();
        Mesh mesh = meshFor(texture, (float) left + stamp.centreX, (float) bottom + stamp.centreY);

        Rect region = shown.region;
        float wide = texture.getPixelsWide();
        float high = texture.getPixelsHigh();
        mesh.clampTo(
                (region.getMinX() + 0.5f) / wide,
                (region.getMinY() + 0.5f) / high,
                (region.getMaxX() - 0.5f) / wide,
                (region.getMaxY() - 0.5f) / high);
        for (int up = -1; up <= 1; up += 2) {
            for (int right = -1; right <= 1; right += 2) {
                mesh.vertex(
                        (float) ((left + stamp.x(right, up)) * grid.unit),
                        (float) ((bottom + stamp.y(right, up)) * grid.unit),
                        (right < 0 ? region.getMinX() : region.getMaxX()) / wide,
                        (up < 0 ? region.getMaxY() : region.getMinY()) / high,
                        WHITE);
            }
        }
    }

    /** Returns the earliest mesh of a texture that is drawn after everything that the stamp covers. */
    private Mesh meshFor(Texture2D texture, float centreX, float centreY) {
        if (quads == boxes.size()) {
            boxes.add(new Box());
        }
        Box box = boxes.get(quads);
        box.clear();
        box.add(centreX - stamp.reachX(), centreY - stamp.reachY(), centreX + stamp.reachX(), centreY + stamp.reachY());
        chunk.bounds.add(box.left, box.bottom, box.right, box.top);

        List<Run> runs = chunk.runs;
        int run = 0;
        for (int i = quads - 1; i >= 0 && run < runs.size() - 1; i--) {
            if (runOf[i] > run && boxes.get(i).overlaps(box.left, box.bottom, box.right, box.top)) {
                run = runOf[i];
            }
        }
        while (run < runs.size() && !texture.equals(runs.get(run).texture)) {
            run++;
        }
        if (run == runs.size()) {
            Run fresh = spare.isEmpty() ? new Run() : spare.remove(spare.size() - 1);
            fresh.texture = texture;
            fresh.mesh.clear();
            runs.add(fresh);
        }
        runOf[quads++] = run;
        return runs.get(run).mesh;
    }
}
