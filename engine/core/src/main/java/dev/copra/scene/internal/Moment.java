package dev.copra.scene.internal;

/** The points in a node's life at which hooks with no value run. */
public enum Moment {
    READY,
    ENTER,
    ENTER_TRANSITION_DID_FINISH,
    EXIT_TRANSITION_DID_START,
    EXIT,
    CLEANUP,
    BACKGROUND,
    FOREGROUND
}
