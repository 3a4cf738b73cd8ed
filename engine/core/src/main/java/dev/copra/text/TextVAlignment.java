package dev.copra.text;

/** Where the lines of a label lie within the height that it was given. */
public enum TextVAlignment {
    TOP,
    CENTER,
    BOTTOM
}
