package dev.copra.script.internal;

import dev.copra.script.ScriptLanguage;

/** A value that belongs to an interpreter. It need only stay valid during the call that passed it, unless it is kept. */
public interface ScriptValue {
    ScriptLanguage language();

    /** Returns the same value in a form that stays valid for as long as Java holds it. */
    default ScriptValue keep() {
        return this;
    }

    /**
     * Tells a kept value which object it was given to: the one whose method was called, or the one that was created. An
     * interpreter with a collector of its own needs that to see cycles through both heaps.
     */
    default void heldBy(Object owner) {}
}
