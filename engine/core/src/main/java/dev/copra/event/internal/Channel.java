package dev.copra.event.internal;

/** The built-in kinds of event. A named event's channel is its name. */
public enum Channel {
    TOUCH,
    UNSWALLOWED_TOUCH,
    KEYBOARD,
    MOUSE,
    CONTROLLER,
    ACCELERATION,
    /** Objects passed to {@code post}, each as the user data of a custom event. */
    POSTED;

    static boolean isInput(Object channel) {
        return channel instanceof Channel && channel != POSTED;
    }
}
