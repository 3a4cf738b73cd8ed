package dev.copra.scene.internal;

/** A space that a node's own can be mapped to. */
public enum Space {
    PARENT,
    /** That of the nearest camera above the node, or without one the world. */
    CAMERA,
    WORLD
}
