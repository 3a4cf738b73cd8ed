package dev.copra.scene.internal;

/** A space that a node's own can be mapped to. */
public enum Space {
    PARENT,
    /** That of the nearest camera above the node, or without one the world. */
    CAMERA,
    /** That of the design, as if no transition were moving the scene. */
    WORLD,
    /** That of the design, with the scene where it shows. */
    SCREEN
}
