package dev.copra.tilemap;

/** How the cells of a map lie. */
public enum TMXOrientation {
    /** Rectangles in rows and columns. */
    ORTHO,
    /** Hexagons, with every second row or column shifted. */
    HEX,
    /** Diamonds, with cell (0, 0) at the top: columns run down to the right, and rows down to the left. */
    ISO,
    /** Diamonds, with every second row or column shifted, so that the map is a rectangle. */
    STAGGERED
}
