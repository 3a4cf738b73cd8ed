package dev.copra.event;

/** A touch has begun, moved, ended or been cancelled. */
public final class EventTouch extends Event {
    private final Touch touch;

    /** Creates the event of a touch. */
    public EventTouch(Touch touch) {
        this.touch = touch;
    }

    /** Returns the touch. */
    public Touch getTouch() {
        return touch;
    }
}
