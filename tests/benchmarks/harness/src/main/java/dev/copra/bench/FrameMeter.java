package dev.copra.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;

/**
 * Times whole frames, from one tick to the next, so that the swap and the polling of events count. It allocates nothing
 * while it measures.
 *
 * <p>The JVM allocates a little on a thread whose code it is about to compile. To tell that from what the frames
 * allocate, the time is measured in parts, and what is steady is what shows in every part.
 */
public final class FrameMeter {
    private static final int PARTS = 3;

    /** On a busy machine compiling lasts longer, so a trace of allocation gets more parts in which to die away. */
    private static final int MOST_PARTS = 12;

    private static final int MIN_FRAMES_IN_PART = 4;

    private final Trial trial;
    private final LongSupplier clock;
    private final LongSupplier allocatedBytes;

    private boolean measuring;
    private long frames = -1;
    private long start;
    private long startBytes;
    private long last;
    private long slowest;

    private int partsDone;
    private long partStart;
    private long partStartBytes;
    private long partFrames;
    private double steadyBytes = Double.POSITIVE_INFINITY;

    public FrameMeter(Trial trial) {
        this(
                trial,
                System::nanoTime,
                ((ThreadMXBean) ManagementFactory.getThreadMXBean())::getCurrentThreadAllocatedBytes);
    }

    FrameMeter(Trial trial, LongSupplier clock, LongSupplier allocatedBytes) {
        this.trial = trial;
        this.clock = clock;
        this.allocatedBytes = allocatedBytes;
    }

    /** Marks a frame, always at the same point in it, and tells whether the measuring is over. */
    public boolean tick() {
        if (isOver()) {
            return true;
        }
        long now = clock.getAsLong();
        frames++;
        if (measuring) {
            measure(now);
        } else {
            warmUp(now);
        }
        last = now;
        return isOver();
    }

    public Measurement result() {
        if (!isOver()) {
            throw new IllegalStateException("The game ended before it was measured.");
        }
        return new Measurement(
                (last - start) / 1e6 / frames,
                slowest / 1e6,
                steadyBytes,
                (double) (partStartBytes - startBytes) / frames);
    }

    private boolean isOver() {
        boolean trace = steadyBytes > 0 && steadyBytes < 1;
        return partsDone >= (trace ? MOST_PARTS : PARTS);
    }

    private void warmUp(long now) {
        if (frames == 0) {
            start = now;
        }
        // Asked on every frame, so that the call is warm too.
        startBytes = allocatedBytes.getAsLong();
        if (frames >= trial.warmUpFrames() && now - start >= trial.warmUpMillis() * 1_000_000L) {
            measuring = true;
            frames = 0;
            start = now;
            partStart = now;
            partStartBytes = startBytes;
        }
    }

    private void measure(long now) {
        slowest = Math.max(slowest, now - last);
        partFrames++;
        if (partFrames >= MIN_FRAMES_IN_PART && now - partStart >= trial.measureMillis() * 1_000_000L / PARTS) {
            long bytes = allocatedBytes.getAsLong();
            steadyBytes = Math.min(steadyBytes, (double) (bytes - partStartBytes) / partFrames);
            partsDone++;
            partStart = now;
            partStartBytes = bytes;
            partFrames = 0;
        }
    }
}
