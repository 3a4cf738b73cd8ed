package dev.copra.schedule;

/** Something to do every frame or on a timer. */
@FunctionalInterface
public interface TickCallback {
    /** Does it, given the seconds that the call stands for, after the time scale. */
    void tick(float dt);
}
