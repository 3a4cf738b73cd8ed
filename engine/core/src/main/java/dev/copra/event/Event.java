package dev.copra.event;

import dev.copra.annotations.Scriptable;
import org.jspecify.annotations.Nullable;

/** Something that listeners hear. */
@Scriptable(value = "cc", properties = false)
public abstract class Event {
    private boolean stopped;
    private @Nullable Object currentTarget;

    Event() {}

    /** Keeps this event from every listener that has not heard it yet. */
    public final void stopPropagation() {
        stopped = true;
    }

    /** Returns whether a listener has stopped this event. */
    public final boolean isStopped() {
        return stopped;
    }

    /** Returns the node of the listener that is hearing this, or null for a listener with a fixed priority. */
    public final @Nullable Object getCurrentTarget() {
        return currentTarget;
    }

    final void setCurrentTarget(@Nullable Object currentTarget) {
        this.currentTarget = currentTarget;
    }
}
