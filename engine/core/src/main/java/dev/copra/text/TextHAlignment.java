package dev.copra.text;

/** How the lines of a label line up with each other. */
public enum TextHAlignment {
    LEFT,
    CENTER,
    RIGHT
}
