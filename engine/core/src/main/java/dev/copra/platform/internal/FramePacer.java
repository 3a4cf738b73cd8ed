package dev.copra.platform.internal;

import java.util.function.LongSupplier;

/**
 * Says when frames are due. Each deadline is counted from the one before, not from when its frame really began, so
 * that lateness does not add up. The interval is given with each call, because the game may change it at any time.
 */
public final class FramePacer {
    private final LongSupplier clock;
    private boolean started;
    private long lastDeadline;

    public FramePacer(LongSupplier clock) {
        this.clock = clock;
    }

    public long nanosUntilDue(long interval) {
        return started ? Math.max(0, interval - (clock.getAsLong() - lastDeadline)) : 0;
    }

    /** Returns whether a frame is due, and if so counts it as begun. */
    public boolean beginFrame(long interval) {
        long now = clock.getAsLong();
        long late = now - lastDeadline - interval;
        if (started && late < 0) {
            return false;
        }
        // Frames that a stall has missed are dropped, not caught up in a burst.
        lastDeadline = started && late < interval ? lastDeadline + interval : now;
        started = true;
        return true;
    }
}
