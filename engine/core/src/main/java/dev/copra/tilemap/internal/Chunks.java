package dev.copra.tilemap.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides a layer into chunks that can be drawn one after another, and lists those that have tiles in that order.
 *
 * <p>Tiled paints line by line across the whole map. Where tiles overlap, upright chunks would break that order along
 * their sides, since a tile may have to cover one in the line above and further along. So the chunks of a band of lines
 * lean back by as many steps a line as a tile can reach: whatever a tile covers is then in its own chunk or an earlier
 * one. Steps and lines are counted here in the direction of painting.
 */
final class Chunks {
    private static final int STEPS = 32;
    private static final int MOST_LINES = 16;

    static final int MOST_TILES = STEPS * MOST_LINES;

    /** Is shown chunks. */
    interface Visitor {
        void visit(Chunk chunk);
    }

    private final Grid grid;
    private final Box reach;
    private final int stepSign;
    private final int lineSign;
    private final int lean;
    private final int lines;
    private final PairMap<Chunk> byPlace = new PairMap<>();
    private final List<Chunk> ordered = new ArrayList<>();
    private boolean sorted;

    /** The reach is the box that any tile stays inside, from its cell's bottom left. */
    Chunks(Grid grid, Box reach) {
        this.grid = grid;
        this.reach = reach;
        stepSign = grid.layout.leftwards() ? -1 : 1;
        lineSign = grid.layout.upwards() ? -1 : 1;
        boolean linesOverlap = reach.top - reach.bottom > grid.lineHeight;
        lean = linesOverlap ? Math.max(0, -Grid.floor((reach.left - reach.right) / grid.stepWidth) - 1) : 0;
        lines = Math.max(1, Math.min(MOST_LINES, STEPS / Math.max(1, lean)));
    }

    /** Notes that a cell has changed. */
    void touch(int x, int y) {
        int line = lineSign * grid.line(x, y);
        int band = Math.floorDiv(line, lines);
        int column = Math.floorDiv(stepSign * grid.step(x, y) + lean * (line - band * lines), STEPS);
        Chunk chunk = byPlace.get(band, column);
        if (chunk == null) {
            chunk = new Chunk(band, column);
            byPlace.put(band, column, chunk);
            ordered.add(chunk);
            sorted = false;
        }
        chunk.goodUntil = Chunk.STALE;
    }

    /** Visits a chunk's tiles in the order of painting. */
    void forEachTile(Chunk chunk, Cells cells, Cells.Visitor visitor) {
        for (int down = 0; down < lines; down++) {
            int line = lineSign * (chunk.band * lines + down);
            for (int along = 0; along < STEPS; along++) {
                int step = stepSign * (chunk.column * STEPS + along - lean * down);
                int x = grid.column(step, line);
                int y = grid.row(step, line);
                int cell = grid.holdsCell(step, line) ? cells.get(x, y) : 0;
                if (cell != 0) {
                    visitor.visit(x, y, cell);
                }
            }
        }
    }

    /** Visits the chunks that may reach into a box of pixels, in the order of painting. */
    void forEachNear(float[] view, Visitor visitor) {
        if (!sorted) {
            sorted = true;
            ordered.sort((first, second) -> compare(first, second.band, second.column));
        }
        int left = stepSign * (Grid.floor(grid.stepAt(view[0] - reach.right)) + 1);
        int right = stepSign * Grid.floor(grid.stepAt(view[2] - reach.left));
        int top = lineSign * (Grid.floor(grid.lineAt(view[3] - reach.bottom)) + 1);
        int bottom = lineSign * Grid.floor(grid.lineAt(view[1] - reach.top));
        int firstColumn = Math.floorDiv(Math.min(left, right), STEPS);
        int lastColumn = Math.floorDiv(Math.max(left, right) + lean * (lines - 1), STEPS);
        int lastBand = Math.floorDiv(Math.max(top, bottom), lines);
        int at = firstFrom(Math.floorDiv(Math.min(top, bottom), lines), firstColumn);
        while (at < ordered.size() && ordered.get(at).band <= lastBand) {
            Chunk chunk = ordered.get(at);
            if (chunk.column < firstColumn) {
                at = firstFrom(chunk.band, firstColumn);
            } else if (chunk.column > lastColumn) {
                at = firstFrom(chunk.band + 1, firstColumn);
            } else {
                visitor.visit(chunk);
                at++;
            }
        }
    }

    private int firstFrom(int band, int column) {
        int low = 0;
        int high = ordered.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(ordered.get(middle), band, column) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static int compare(Chunk chunk, int band, int column) {
        return chunk.band != band ? Integer.compare(chunk.band, band) : Integer.compare(chunk.column, column);
    }
}
