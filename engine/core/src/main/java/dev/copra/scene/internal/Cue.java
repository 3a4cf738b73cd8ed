package dev.copra.scene.internal;

/** What the Director can ask of a whole scene. */
public enum Cue {
    /** It has been put on the stack. */
    STACKED,
    ENTER,
    ENTER_TRANSITION_DID_FINISH,
    EXIT_TRANSITION_DID_START,
    /** A transition is about to move it. */
    LIFTED,
    /** A transition has put it back. */
    PUT_BACK,
    EXIT,
    CLEANUP,
    BACKGROUND,
    FOREGROUND,
    PIXEL_SCALE_CHANGED
}
