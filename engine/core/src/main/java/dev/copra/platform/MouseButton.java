package dev.copra.platform;

/** A button of the mouse. */
public enum MouseButton {
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD
}
