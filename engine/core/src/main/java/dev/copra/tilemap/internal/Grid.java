package dev.copra.tilemap.internal;

import dev.copra.math.AffineTransform;
import dev.copra.math.Vec2;
import dev.copra.tilemap.internal.MapData.Layout;

/**
 * Where cells lie, in pixels from the map's bottom left.
 *
 * <p>In every orientation the cells stand on a lattice of <i>lines</i> down the screen and <i>steps</i> across it, and are
 * painted line by line. An orthogonal map fills the lattice; the others take every second place, like a chessboard.
 */
public final class Grid {
    private enum Kind {
        SQUARE,
        DIAMOND,
        SHIFTED_ROWS,
        SHIFTED_COLUMNS
    }

    public final Layout layout;

    /** The points in a pixel. */
    public final float unit;

    public final float width;
    public final float height;
    public final float cellWidth;
    public final float cellHeight;

    final float stepWidth;
    final float lineHeight;

    private final Kind kind;
    private final double firstLeft;
    private final int parity;

    public Grid(Layout layout, float unit) {
        this.layout = layout;
        this.unit = unit;
        kind = switch (layout.orientation()) {
            case ORTHO -> Kind.SQUARE;
            case ISO -> Kind.DIAMOND;
            case STAGGERED, HEX -> layout.staggerX() ? Kind.SHIFTED_COLUMNS : Kind.SHIFTED_ROWS;
        };
        int columns = layout.width();
        int rows = layout.height();
        if (kind == Kind.SQUARE || kind == Kind.DIAMOND) {
            cellWidth = layout.tileWidth();
            cellHeight = layout.tileHeight();
            stepWidth = kind == Kind.SQUARE ? cellWidth : cellWidth / 2;
            lineHeight = kind == Kind.SQUARE ? cellHeight : cellHeight / 2;
            // As in cocos2d, the top corner of an isometric map is in the middle of this size.
            width = columns * cellWidth;
            height = rows * cellHeight;
            firstLeft = kind == Kind.SQUARE ? 0 : (columns - 1.0) * stepWidth;
            parity = 0;
        } else {
            int sideX = layout.staggerX() ? layout.hexSide() : 0;
            int sideY = layout.staggerX() ? 0 : layout.hexSide();
            // Tiled rounds the slanted parts to whole pixels.
            int slantX = (layout.tileWidth() - sideX) / 2;
            int slantY = (layout.tileHeight() - sideY) / 2;
            stepWidth = slantX + sideX;
            lineHeight = slantY + sideY;
            cellWidth = stepWidth + slantX;
            cellHeight = lineHeight + slantY;
            width = layout.staggerX() ? columns * stepWidth + slantX : columns * cellWidth + (rows > 1 ? slantX : 0);
            height = layout.staggerX() ? rows * cellHeight + (columns > 1 ? slantY : 0) : rows * lineHeight + slantY;
            firstLeft = 0;
            parity = layout.staggerEven() ? 1 : 0;
        }
    }

    /** Returns the left of the box around a cell. */
    public double left(int x, int y) {
        return firstLeft + (double) step(x, y) * stepWidth;
    }

    /** Returns the bottom of the box around a cell. */
    public double bottom(int x, int y) {
        return height - ((double) line(x, y) * lineHeight + cellHeight);
    }

    /** Returns the cell that a point lies in: its column in the upper half of the bits, and its row in the lower. */
    public long cellAt(double x, double y) {
        if (kind == Kind.SQUARE) {
            return pack(floor(x / cellWidth), layout.height() - 1 - floor(y / cellHeight));
        }
        // Of the four nearest places of the lattice two hold cells, diagonally opposite.
        int step = floor(stepAt(x - cellWidth / 2));
        int line = floor(lineAt(y - cellHeight / 2));
        int leftLine = holdsCell(step, line) ? line : line + 1;
        int rightLine = holdsCell(step, line) ? line + 1 : line;
        return remoteness(step, leftLine, x, y) < remoteness(step + 1, rightLine, x, y)
                ? pack(column(step, leftLine), row(step, leftLine))
                : pack(column(step + 1, rightLine), row(step + 1, rightLine));
    }

    /** Returns how the positions of objects become pixels from the top left. */
    public AffineTransform projection() {
        return kind == Kind.DIAMOND ? isometric(cellWidth, cellHeight, width / 2, 0) : AffineTransform.IDENTITY;
    }

    /** Returns where a pixel of Tiled's own view, from its top left, lies in the map, in points. */
    public Vec2 fromView(Vec2 pixel) {
        float shift = kind == Kind.DIAMOND ? (layout.width() - layout.height()) * stepWidth : 0;
        return new Vec2((pixel.x() + shift) * unit, (height - pixel.y()) * unit);
    }

    /** On an isometric grid, Tiled measures objects along both axes in pixels of the cell's height. */
    static AffineTransform isometric(float cellWidth, float cellHeight, float topX, float topY) {
        float across = cellWidth / cellHeight / 2;
        return new AffineTransform(across, 0.5f, -across, 0.5f, topX, topY);
    }

    /** Rounds down, to a number that is past every cell at most, so that sums of it cannot overflow. */
    static int floor(double value) {
        return (int) Math.floor(Math.max(-1e8, Math.min(value, 1e8)));
    }

    /** Returns the step, with a fraction, of a cell whose left would be here. */
    double stepAt(double left) {
        return (left - firstLeft) / stepWidth;
    }

    /** Returns the line, with a fraction, of a cell whose bottom would be here. */
    double lineAt(double bottom) {
        return (height - bottom - cellHeight) / lineHeight;
    }

    int step(int x, int y) {
        return switch (kind) {
            case SQUARE, SHIFTED_COLUMNS -> x;
            case DIAMOND -> x - y;
            case SHIFTED_ROWS -> 2 * x + ((y + parity) & 1);
        };
    }

    int line(int x, int y) {
        return switch (kind) {
            case SQUARE, SHIFTED_ROWS -> y;
            case DIAMOND -> x + y;
            case SHIFTED_COLUMNS -> 2 * y + ((x + parity) & 1);
        };
    }

    boolean holdsCell(int step, int line) {
        return kind == Kind.SQUARE || ((step + line) & 1) == parity;
    }

    int column(int step, int line) {
        return switch (kind) {
            case SQUARE, SHIFTED_COLUMNS -> step;
            case DIAMOND -> (line + step) >> 1;
            case SHIFTED_ROWS -> step >> 1;
        };
    }

    int row(int step, int line) {
        return switch (kind) {
            case SQUARE, SHIFTED_ROWS -> line;
            case DIAMOND -> (line - step) >> 1;
            case SHIFTED_COLUMNS -> line >> 1;
        };
    }

    /** Is 0 in the middle of a diamond or a hexagon, and 1 on its slanted edges. */
    private double remoteness(int step, int line, double x, double y) {
        double across = Math.abs(stepAt(x - cellWidth / 2) - step) * stepWidth / (cellWidth / 2);
        double down = Math.abs(lineAt(y - cellHeight / 2) - line) * lineHeight / (cellHeight / 2);
        return kind == Kind.SHIFTED_COLUMNS
                ? across + down * (1 - layout.hexSide() / cellWidth)
                : down + across * (1 - layout.hexSide() / cellHeight);
    }

    private static long pack(int x, int y) {
        return (long) x << 32 | (y & 0xFFFF_FFFFL);
    }
}
