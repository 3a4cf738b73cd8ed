package dev.copra.tilemap.internal;

import dev.copra.math.AffineTransform;
import dev.copra.tilemap.TMXOrientation;
import dev.copra.tilemap.TMXTileFlags;

/**
 * How a tile's picture is laid into a box: mirrored, then turned clockwise about its middle. Lengths are in pixels from
 * the box's bottom left, with y upwards. Meshes, sprites and collision shapes all follow it, and so agree.
 */
public final class Stamp {
    public float centreX;
    public float centreY;
    public float halfWidth;
    public float halfHeight;
    public int degrees;
    public boolean flippedX;
    public boolean flippedY;

    private final Grid grid;
    private float cos;
    private float sin;

    public Stamp(Grid grid) {
        this.grid = grid;
    }

    /** Lays a tile into a cell of a layer. */
    public Stamp inCell(Tile tile, int flags) {
        return tile.tileset.sizedToGrid()
                ? inBox(tile, flags, grid.layout.tileWidth(), grid.layout.tileHeight())
                : inBox(tile, flags, tile.region.width(), tile.region.height());
    }

    public Stamp inBox(Tile tile, int flags, float width, float height) {
        float scaleX = width / tile.region.width();
        float scaleY = height / tile.region.height();
        halfWidth = width / 2;
        halfHeight = height / 2;
        if (tile.tileset.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
            halfWidth = tile.region.width() * scaleX / 2;
            halfHeight = tile.region.height() * scaleY / 2;
        }
        centreX = width / 2 + tile.tileset.offset().x() * scaleX;
        centreY = height / 2 - tile.tileset.offset().y() * scaleY;
        flippedX = (flags & TMXTileFlags.HORIZONTAL) != 0;
        flippedY = (flags & TMXTileFlags.VERTICAL) != 0;
        boolean diagonal = (flags & TMXTileFlags.DIAGONAL) != 0;
        degrees = 0;
        if (grid.layout.orientation() == TMXOrientation.HEX) {
            degrees = (diagonal ? 60 : 0) + ((flags & TMXTileFlags.ROTATED_120) != 0 ? 120 : 0);
        } else if (diagonal) {
            degrees = 90;
            flippedX = flippedY;
            flippedY = (flags & TMXTileFlags.HORIZONTAL) == 0;
            // The turned picture keeps the bottom left corner.
            centreX += (height - width) / 2;
            centreY -= (height - width) / 2;
        }
        // Exact for quarter turns, so that neighbours share their corners.
        cos = degrees == 0 ? 1 : degrees == 90 ? 0 : (float) Math.cos(Math.toRadians(degrees));
        sin = degrees % 180 == 0 ? 0 : (float) Math.sin(Math.toRadians(degrees));
        return this;
    }

    /** Returns how pixels from a tile's top left, with y downwards, come to lie in the box. */
    public AffineTransform transform(Tile tile) {
        float x = x(-1, 1);
        float y = y(-1, 1);
        float width = tile.region.width();
        float height = tile.region.height();
        return new AffineTransform(
                (x(1, 1) - x) / width, (y(1, 1) - y) / width, (x(-1, -1) - x) / height, (y(-1, -1) - y) / height, x, y);
    }

    /** Returns where a corner of the picture lands: right is 1 or -1, and so is up. */
    float x(int right, int up) {
        return centreX + across(right) * cos + upwards(up) * sin;
    }

    float y(int right, int up) {
        return centreY - across(right) * sin + upwards(up) * cos;
    }

    /** Returns half the width of the upright box around the picture. */
    float reachX() {
        return Math.abs(halfWidth * cos) + Math.abs(halfHeight * sin);
    }

    float reachY() {
        return Math.abs(halfWidth * sin) + Math.abs(halfHeight * cos);
    }

    private float across(int right) {
        return (flippedX ? -right : right) * halfWidth;
    }

    private float upwards(int up) {
        return (flippedY ? -up : up) * halfHeight;
    }
}
