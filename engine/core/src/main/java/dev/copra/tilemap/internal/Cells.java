package dev.copra.tilemap.internal;

import dev.copra.tilemap.internal.MapData.Patch;
import java.util.List;

/** The cells of a layer, each a GID with flags, in square blocks that exist only where there are tiles. */
public final class Cells {
    /** The bits of a cell that are not flags. */
    public static final int GID = 0x0FFF_FFFF;

    /** How far from the origin a cell may lie. */
    public static final int FARTHEST = 1_000_000;

    static final int BLOCK = 16;

    /** Is shown the cells that have a tile. */
    public interface Visitor {
        void visit(int x, int y, int cell);
    }

    private static final class Block {
        final int left;
        final int top;
        final int[] cells = new int[BLOCK * BLOCK];

        Block(int left, int top) {
            this.left = left;
            this.top = top;
        }
    }

    private final PairMap<Block> blocks = new PairMap<>();

    public Cells(List<Patch> patches) {
        for (Patch patch : patches) {
            for (int i = 0; i < patch.cells().limit(); i++) {
                int cell = patch.cells().get(i);
                if ((cell & GID) != 0) {
                    set(patch.x() + i % patch.width(), patch.y() + i / patch.width(), cell);
                }
            }
        }
    }

    /** Returns the length of the blocks that a run of cells touches. */
    static long roomFor(int start, int length) {
        return length == 0 ? 0 : (long) ((start + length - 1) & -BLOCK) - (start & -BLOCK) + BLOCK;
    }

    public int get(int x, int y) {
        Block block = blocks.get(x & -BLOCK, y & -BLOCK);
        return block == null ? 0 : block.cells[(y - block.top) * BLOCK + x - block.left];
    }

    public void set(int x, int y, int cell) {
        Block block = blocks.get(x & -BLOCK, y & -BLOCK);
        if (block == null) {
            if (cell == 0) {
                return;
            }
            block = new Block(x & -BLOCK, y & -BLOCK);
            blocks.put(block.left, block.top, block);
        }
        block.cells[(y - block.top) * BLOCK + x - block.left] = cell;
    }

    /** Visits every tile, in no particular order. */
    public void forEach(Visitor visitor) {
        for (Block block : blocks.values()) {
            for (int i = 0; i < block.cells.length; i++) {
                if (block.cells[i] != 0) {
                    visitor.visit(block.left + i % BLOCK, block.top + i / BLOCK, block.cells[i]);
                }
            }
        }
    }
}
