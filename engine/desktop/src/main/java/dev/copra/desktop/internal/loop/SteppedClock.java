package dev.copra.desktop.internal.loop;

import java.util.function.LongSupplier;

/** A clock that moves only when it is told to. */
public final class SteppedClock implements LongSupplier {
    private long nanos;

    public void advance(long by) {
        nanos += by;
    }

    @Override
    public long getAsLong() {
        return nanos;
    }
}
