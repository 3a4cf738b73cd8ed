package dev.copra.platform.internal;

/** The time of day for scripts, which seed their random numbers with it. A replay gets the recorded answers. */
public interface WallClock {
    /** Returns the milliseconds since 1970. */
    long millis();
}
