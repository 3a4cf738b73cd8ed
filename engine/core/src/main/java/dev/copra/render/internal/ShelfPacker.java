package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Hands out rectangles of a page, in rows of like height. Freed room is used again. */
final class ShelfPacker {
    /** A rectangle that was handed out. */
    record Spot(int x, int y, int width) {}

    private static final class Shelf {
        final int height;
        final BitSet takenColumns = new BitSet();

        Shelf(int height) {
            this.height = height;
        }
    }

    private final int width;
    private final int height;
    private final BitSet takenRows = new BitSet();
    private final Map<Integer, Shelf> shelvesByY = new TreeMap<>();

    ShelfPacker(int width, int height) {
        this.width = width;
        this.height = height;
    }

    boolean isEmpty() {
        return shelvesByY.isEmpty();
    }

    /** Returns room for a rectangle, or null if there is none. */
    @Nullable
    Spot take(int wantedWidth, int wantedHeight) {
        int shelfHeight = Math.min(height, (wantedHeight + 7) / 8 * 8);
        for (Map.Entry<Integer, Shelf> entry : shelvesByY.entrySet()) {
            Shelf shelf = entry.getValue();
            if (shelf.height >= shelfHeight && shelf.height <= shelfHeight * 3 / 2) {
                int x = takeRun(shelf.takenColumns, wantedWidth, width);
                if (x >= 0) {
                    return new Spot(x, entry.getKey(), wantedWidth);
                }
            }
        }
        int y = takeRun(takenRows, shelfHeight, height);
        if (y < 0) {
            return null;
        }
        Shelf shelf = new Shelf(shelfHeight);
        shelvesByY.put(y, shelf);
        return new Spot(takeRun(shelf.takenColumns, wantedWidth, width), y, wantedWidth);
    }

    void free(Spot spot) {
        Shelf shelf = requireNonNull(shelvesByY.get(spot.y()));
        shelf.takenColumns.clear(spot.x(), spot.x() + spot.width());
        if (shelf.takenColumns.isEmpty()) {
            shelvesByY.remove(spot.y());
            takenRows.clear(spot.y(), spot.y() + shelf.height);
        }
    }

    /** Takes the first free run of a length, and returns its start or -1. */
    private static int takeRun(BitSet taken, int length, int limit) {
        int start = taken.nextClearBit(0);
        while (start + length <= limit) {
            int obstacle = taken.nextSetBit(start);
            if (obstacle < 0 || obstacle >= start + length) {
                taken.set(start, start + length);
                return start;
            }
            start = taken.nextClearBit(obstacle);
        }
        return -1;
    }
}
