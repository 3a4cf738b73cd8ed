package dev.copra.app.internal.overlay;

import dev.copra.math.Rect;
import java.util.Locale;

/** The last frames' times: from each to the next, and how much of that the game worked. */
final class FrameGraph {
    private static final int FRAMES = 120;
    private static final double NANOS_PER_MILLI = 1e6;

    /** The graph's height, in frames of the game's animation interval. */
    private static final float RANGE = 3;

    /** A frame that takes this many intervals has missed one. */
    private static final float LATE = 1.5f;

    private final long[] lengths = new long[FRAMES];
    private final long[] work = new long[FRAMES];
    private int next;
    private int count;

    void add(long nanos, long workNanos) {
        lengths[next] = nanos;
        work[next] = workNanos;
        next = (next + 1) % FRAMES;
        count = Math.min(FRAMES, count + 1);
    }

    String describeFrames() {
        double mean = mean(lengths);
        return String.format(
                Locale.ROOT, "%.1f fps, %.1f ms, worst %.1f", mean > 0 ? 1000 / mean : 0, mean, worst(lengths));
    }

    String describeWork() {
        return String.format(Locale.ROOT, "work %.2f ms, worst %.2f", mean(work), worst(work));
    }

    void draw(Sketch sketch, Rect area, long budgetNanos) {
        sketch.fill(area, Palette.WELL);
        float width = area.width() / FRAMES;
        for (int age = 0; age < count; age++) {
            int frame = Math.floorMod(next - 1 - age, FRAMES);
            float x = area.getMaxX() - (age + 1) * width;
            float length = (float) lengths[frame] / budgetNanos;
            sketch.fill(bar(area, x, width, length), length > LATE ? Palette.LATE : Palette.FRAME);
            sketch.fill(bar(area, x, width, (float) work[frame] / budgetNanos), Palette.WORK);
        }
        sketch.fill(new Rect(area.x(), area.getMaxY() - area.height() / RANGE, area.width(), 1), Palette.DIM);
    }

    private static Rect bar(Rect area, float x, float width, float intervals) {
        float height = Math.max(1, area.height() * Math.min(1, intervals / RANGE));
        return new Rect(x, area.getMaxY() - height, width, height);
    }

    private double mean(long[] nanos) {
        double sum = 0;
        for (long each : nanos) {
            sum += (double) each;
        }
        return sum / Math.max(1, count) / NANOS_PER_MILLI;
    }

    private static double worst(long[] nanos) {
        long worst = 0;
        for (long each : nanos) {
            worst = Math.max(worst, each);
        }
        return worst / NANOS_PER_MILLI;
    }
}
