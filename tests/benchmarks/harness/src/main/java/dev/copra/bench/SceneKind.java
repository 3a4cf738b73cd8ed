package dev.copra.bench;

import java.util.Locale;

/** The scenes that are measured. */
public enum SceneKind {
    /** Nothing moves. */
    STILL,
    /** One sprite in a hundred moves as in {@link #ACTIONS}. */
    SPARSE,
    /** Each sprite repeats a sequence of two moves. */
    ACTIONS,
    /** Each sprite makes an eased move, turn and fade, after which a callback gives it new ones. */
    MIXED,
    /** Each sprite moves itself in its own per-frame method. */
    UPDATE,
    /** As {@link #ACTIONS}, with eight loose textures of different sizes interleaved. */
    TEXTURES,
    /** Turning groups, four deep, with ten children each. */
    NESTED,
    /** Each frame the oldest hundredth of the sprites is removed, and as many new ones are made. */
    CHURN,
    /** As {@link #UPDATE}, with the lowest sprites drawn in front. */
    SORTED,
    /** A square tile map scrolls. Its count is of cells. */
    TILEMAP,
    /** One emitter fills the screen with particles. */
    PARTICLES,
    /** Labels whose numbers change every frame. */
    LABELS;

    /** Tells whether the scene is made of sprites, and so is measured at several counts. */
    public boolean hasSprites() {
        return this != TILEMAP && this != PARTICLES && this != LABELS;
    }

    /** Tells whether its frames make new sprites or actions. */
    public boolean makesObjects() {
        return this == CHURN || this == MIXED;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
