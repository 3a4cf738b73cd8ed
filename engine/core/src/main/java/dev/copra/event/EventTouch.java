package dev.copra.event;

import dev.copra.annotations.Scriptable;

/** A touch has begun, moved, ended or been cancelled. */
@Scriptable(value = "cc", properties = false)
public final class EventTouch extends Event {
    private final Touch touch;
    private boolean takenOver;

    /** Creates the event of a touch. */
    public EventTouch(Touch touch) {
        this.touch = touch;
    }

    /** Returns the touch. */
    public Touch getTouch() {
        return touch;
    }

    /** While a touch moves, keeps it for the calling listener: all others that claimed it hear that it is cancelled. */
    public void takeOver() {
        takenOver = true;
    }

    /** Returns whether a listener has called {@link #takeOver}. */
    public boolean isTakenOver() {
        return takenOver;
    }
}
