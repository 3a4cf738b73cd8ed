package dev.copra.scene.internal;

import dev.copra.math.Easing;
import dev.copra.render.internal.DrawTree;
import dev.copra.render.internal.Paints;
import dev.copra.render.internal.Poses;
import dev.copra.render.internal.Shape;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The actions that are partway through a plain tween, as arrays by their places in the {@link ActionRunner}. Neighbours
 * are stepped one property at a time: tweens of different properties do not affect each other, and a loop of one kind
 * lets the processor wait for several nodes at once.
 */
final class Glides {
    /** A hole, or a paused action. */
    private static final byte IDLE = 0;

    /** An action that has to be stepped itself. */
    private static final byte VISITED = 1;

    private static final byte WAITING = 2;
    private static final byte MOVING = 3;
    private static final byte TURNING = 4;
    private static final byte SCALING = 5;
    private static final byte SKEWING = 6;
    private static final byte FADING = 7;
    private static final int MODES = 8;

    private static final int TIME_AT_START = 0;
    private static final int RATE = 1;
    private static final int FROM = 2;
    private static final int TO = 4;
    private static final int LAST = 6;
    private static final int STRIDE = 8;

    /** How many neighbours are stepped together. */
    private static final int BLOCK = 256;

    double[] untold = new double[0];

    private final Poses poses;
    private final Paints paints;
    private final IntFunction<ActionRun> runs;
    private byte[] modes = new byte[0];
    private int[] slots = new int[0];

    /** The untold seconds at which each action is visited again. */
    private float[] untils = new float[0];

    private float[] lines = new float[0];
    private @Nullable Easing[] easings = new Easing[0];

    /** The places of a block, in a row for each mode. */
    private final int[] queued = new int[MODES * BLOCK];

    private final int[] rowEnds = new int[MODES];

    Glides(DrawTree tree, IntFunction<ActionRun> runs) {
        this.poses = tree.poses;
        this.paints = tree.paints;
        this.runs = runs;
    }

    /** Sets a place that has no tween here to be skipped, or to be visited. */
    void setPaused(int place, boolean paused) {
        modes[place] = paused ? IDLE : VISITED;
        untils[place] = paused ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
        untold[place] = 0;
    }

    boolean isVisited(int place) {
        return modes[place] == VISITED;
    }

    boolean has(int place) {
        return modes[place] > VISITED;
    }

    /** Steps from a place on, and returns the first whose action has to be visited, or the end. */
    int step(int from, int end, float dt) {
        int place = from;
        while (place < end) {
            int limit = Math.min(end, place + BLOCK);
            int stop = queue(place, limit, dt);
            if (stop > place) {
                move();
                reshape(TURNING, Shape.ROTATION_X);
                reshape(SCALING, Shape.SCALE_X);
                reshape(SKEWING, Shape.SKEW_X);
                fade();
            }
            place = stop;
            if (stop < limit) {
                break;
            }
        }
        return place;
    }

    void enter(int place, int slot, Stretch stretch) {
        modes[place] = switch (stretch.property) {
            case NONE -> WAITING;
            case POSITION -> MOVING;
            case ROTATION -> TURNING;
            case SCALE -> SCALING;
            case SKEW -> SKEWING;
            case OPACITY -> FADING;
        };
        slots[place] = slot;
        untold[place] = 0;
        easings[place] = stretch.easing;
        int at = place * STRIDE;
        untils[place] = (float) (stretch.start + stretch.length - stretch.margin);
        lines[at + TIME_AT_START] = (float) (-stretch.start / stretch.length);
        lines[at + RATE] = (float) (1 / stretch.length);
        System.arraycopy(stretch.line, 0, lines, at + FROM, Stretch.LINE);
    }

    /** Hands the state in the arrays back to the objects. */
    void leave(int place, ActionRun run, Stretch stretch) {
        // Only a move's line changes here.
        if (modes[place] == MOVING) {
            stretch.handBack(run, lines, place * STRIDE + FROM);
        }
        run.untold = untold[place];
        setPaused(place, false);
    }

    void grow(int capacity) {
        modes = Arrays.copyOf(modes, capacity);
        slots = Arrays.copyOf(slots, capacity);
        untold = Arrays.copyOf(untold, capacity);
        untils = Arrays.copyOf(untils, capacity);
        lines = Arrays.copyOf(lines, capacity * STRIDE);
        easings = Arrays.copyOf(easings, capacity);
    }

    void copy(int from, int to) {
        modes[to] = modes[from];
        slots[to] = slots[from];
        untold[to] = untold[from];
        untils[to] = untils[from];
        easings[to] = easings[from];
        System.arraycopy(lines, from * STRIDE, lines, to * STRIDE, STRIDE);
    }

    void vacate(int place) {
        setPaused(place, true);
        easings[place] = null;
    }

    private int queue(int from, int limit, float dt) {
        for (int mode = 0; mode < MODES; mode++) {
            rowEnds[mode] = mode * BLOCK;
        }
        for (int place = from; place < limit; place++) {
            int mode = modes[place];
            double seconds = untold[place] + dt;
            // Holes are queued too, in a row that nobody reads: a branch on them would often be guessed wrongly.
            if (seconds >= untils[place]) {
                return place;
            }
            untold[place] = seconds;
            queued[rowEnds[mode]++] = place;
        }
        return limit;
    }

    private float linearTime(int place) {
        return lines[place * STRIDE + TIME_AT_START] + (float) untold[place] * lines[place * STRIDE + RATE];
    }

    private float between(int from, float time) {
        return Tween.between(lines[from], lines[from + TO - FROM], time);
    }

    // Each loop calls the easing itself, so that the compiler sees only the easings of its own property there.

    private void move() {
        float[] lines = this.lines;
        for (int i = MOVING * BLOCK, end = rowEnds[MOVING]; i < end; i++) {
            int place = queued[i];
            int slot = slots[place];
            int at = place * STRIDE;
            float pushedX = poses.x(slot) - lines[at + LAST];
            float pushedY = poses.y(slot) - lines[at + LAST + 1];
            if (pushedX != 0 || pushedY != 0) {
                lines[at + FROM] += pushedX;
                lines[at + FROM + 1] += pushedY;
                lines[at + TO] += pushedX;
                lines[at + TO + 1] += pushedY;
            }
            Easing easing = easings[place];
            float time = easing == null ? linearTime(place) : easing.apply(linearTime(place));
            float x = between(at + FROM, time);
            float y = between(at + FROM + 1, time);
            lines[at + LAST] = x;
            lines[at + LAST + 1] = y;
            poses.setPosition(slot, x, y);
        }
    }

    private void reshape(int mode, int xField) {
        for (int i = mode * BLOCK, end = rowEnds[mode]; i < end; i++) {
            int place = queued[i];
            Easing easing = easings[place];
            float time = easing == null ? linearTime(place) : easing.apply(linearTime(place));
            int from = place * STRIDE + FROM;
            poses.setPair(slots[place], xField, between(from, time), between(from + 1, time));
        }
    }

    private void fade() {
        for (int i = FADING * BLOCK, end = rowEnds[FADING]; i < end; i++) {
            int place = queued[i];
            Easing easing = easings[place];
            float time = easing == null ? linearTime(place) : easing.apply(linearTime(place));
            int opacity = (int) between(place * STRIDE + FROM, time);
            if (!paints.fade(slots[place], opacity)) {
                runs.apply(place).fade(opacity);
            }
        }
    }
}
