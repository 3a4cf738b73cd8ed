package dev.copra.app;

import java.util.function.LongSupplier;

/** Says whether frames run, how often, and how much time each stands for. No stop, however long, counts as time. */
final class FrameClock {
    private static final double NANOS = 1e9;
    private static final double SHORTEST_INTERVAL = 1e-6;
    private static final double LONGEST_INTERVAL = 3600;

    /** A paused game only has to keep its picture and its input alive. */
    private static final double PAUSED_INTERVAL = 0.25;

    private final LongSupplier nanoTime;
    private double interval = 1.0 / 60;
    private boolean stopped;
    private boolean inBackground;
    private boolean paused;
    private boolean restarting = true;
    private long lastFrame;
    private float delta;
    private float longestDelta = Float.POSITIVE_INFINITY;

    FrameClock(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Starts a frame, and returns the seconds since the last. */
    float tick() {
        long now = nanoTime.getAsLong();
        delta = restarting ? 0 : Math.min(longestDelta, (float) (Math.max(0, now - lastFrame) / NANOS));
        restarting = false;
        lastFrame = now;
        return delta;
    }

    float delta() {
        return delta;
    }

    void setLongestDelta(float seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("The longest dt must be above 0 seconds, not " + seconds + ".");
        }
        longestDelta = seconds;
    }

    double interval() {
        return interval;
    }

    void setInterval(double seconds) {
        if (!(seconds >= SHORTEST_INTERVAL && seconds <= LONGEST_INTERVAL)) {
            throw new IllegalArgumentException("The animation interval is the seconds between frames, from 0.000001 to"
                    + " 3600, not " + seconds + ". For 60 frames a second write 1.0 / 60.");
        }
        restarting |= seconds != interval;
        interval = seconds;
    }

    long nanosToNextFrame() {
        return Math.round((paused ? Math.max(interval, PAUSED_INTERVAL) : interval) * NANOS);
    }

    boolean isRunning() {
        return !stopped && !inBackground;
    }

    void setStopped(boolean stopped) {
        restarting |= this.stopped;
        this.stopped = stopped;
    }

    void setInBackground(boolean inBackground) {
        restarting |= this.inBackground;
        this.inBackground = inBackground;
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        restarting |= this.paused && !paused;
        this.paused = paused;
    }
}
