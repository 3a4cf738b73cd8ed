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
    /** Each sprite moves itself in its own per-frame method. */
    UPDATE,
    /** As {@link #ACTIONS}, with eight loose textures of different sizes interleaved. */
    TEXTURES,
    /** Turning groups, four deep, with ten children each. */
    NESTED,
    /** Each frame the oldest hundredth of the sprites is removed, and as many new ones are made. */
    CHURN,
    /** As {@link #UPDATE}, with the lowest sprites drawn in front. */
    SORTED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
