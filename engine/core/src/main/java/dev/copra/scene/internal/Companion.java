package dev.copra.scene.internal;

import org.jspecify.annotations.Nullable;

/** What a node carries for a script: its counterpart there. A node has at most one for each language, in a chain. */
public interface Companion {
    /** Returns the next in the node's chain. */
    @Nullable
    Companion next();

    void setNext(@Nullable Companion next);

    /**
     * Hears a moment in the node's life, after its hooks and before its children.
     *
     * @param passOn takes the children through that moment at once; otherwise they follow afterwards
     */
    void hear(Moment moment, Runnable passOn);
}
