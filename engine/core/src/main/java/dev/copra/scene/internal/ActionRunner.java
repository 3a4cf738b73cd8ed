package dev.copra.scene.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.math.Easing;
import dev.copra.platform.internal.Lineup;
import dev.copra.render.internal.Poses;
import dev.copra.render.internal.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Steps the actions of running nodes, in the order they were started. An action that is partway through a plain tween
 * is stepped from arrays; its objects are visited only when the tween is about to end.
 */
public final class ActionRunner extends Lineup<ActionRun> {
    /** A hole, or a paused action. */
    private static final byte IDLE = 0;

    private static final byte VISITED = 1;
    private static final byte WAITING = 2;
    private static final byte MOVING = 3;
    private static final byte TURNING = 4;
    private static final byte SCALING = 5;
    private static final byte SKEWING = 6;

    private static final int UNTIL = 0;
    private static final int TIME_AT_START = 1;
    private static final int RATE = 2;
    private static final int FROM = 3;
    private static final int TO = 5;
    private static final int LAST = 7;
    private static final int STRIDE = 9;

    private final Poses poses;
    private final Stretch stretch = new Stretch();
    private byte[] modes = new byte[0];
    private int[] slots = new int[0];
    private double[] untold = new double[0];
    private float[] lines = new float[0];
    private @Nullable Tween[] tweens = new Tween[0];
    private @Nullable Easing[] easings = new Easing[0];

    ActionRunner(Poses poses) {
        this.poses = poses;
    }

    public void start(ActionRun run, boolean paused) {
        int place = add(run);
        modes[place] = paused ? IDLE : VISITED;
        // Started by another action, it waits for the next pass but loses no time to that.
        run.started |= isInPass() && !paused;
    }

    public void stop(ActionRun run) {
        leaveArrays(run);
        remove(run);
    }

    public void setPaused(ActionRun run, boolean paused) {
        leaveArrays(run);
        modes[placeOf(run)] = paused ? IDLE : VISITED;
    }

    /** Returns the seconds that have passed without an action being told, on a runner or off it. */
    public static double untold(@Nullable ActionRunner runner, ActionRun run) {
        int place = placeOf(run);
        return runner != null && place >= 0 && runner.modes[place] > VISITED ? runner.untold[place] : run.untold;
    }

    public void tick(float dt) {
        int end = beginPass();
        try {
            for (int place = glide(0, end, dt); place < end; place = glide(place + 1, end, dt)) {
                visit(requireNonNull(at(place)), dt);
            }
        } finally {
            endPass();
        }
    }

    /** Steps from arrays, and returns the first place whose action has to be visited. */
    private int glide(int from, int end, float dt) {
        float[] lines = this.lines;
        for (int place = from; place < end; place++) {
            byte mode = modes[place];
            if (mode == IDLE) {
                continue;
            }
            int at = place * STRIDE;
            double seconds = untold[place] + dt;
            if (mode == VISITED || seconds >= lines[at + UNTIL]) {
                return place;
            }
            untold[place] = seconds;
            float time = lines[at + TIME_AT_START] + (float) seconds * lines[at + RATE];
            Easing easing = easings[place];
            time = easing == null ? time : easing.apply(time);
            if (mode == MOVING) {
                move(slots[place], lines, at, time);
            } else if (mode != WAITING) {
                poses.setPair(
                        slots[place],
                        mode == TURNING ? Shape.ROTATION_X : mode == SCALING ? Shape.SCALE_X : Shape.SKEW_X,
                        Tween.between(lines[at + FROM], lines[at + TO], time),
                        Tween.between(lines[at + FROM + 1], lines[at + TO + 1], time));
            }
        }
        return end;
    }

    private void move(int slot, float[] lines, int at, float time) {
        float pushedX = poses.x(slot) - lines[at + LAST];
        float pushedY = poses.y(slot) - lines[at + LAST + 1];
        if (pushedX != 0 || pushedY != 0) {
            lines[at + FROM] += pushedX;
            lines[at + FROM + 1] += pushedY;
            lines[at + TO] += pushedX;
            lines[at + TO + 1] += pushedY;
        }
        float x = Tween.between(lines[at + FROM], lines[at + TO], time);
        float y = Tween.between(lines[at + FROM + 1], lines[at + TO + 1], time);
        lines[at + LAST] = x;
        lines[at + LAST + 1] = y;
        poses.setPosition(slot, x, y);
    }

    private void visit(ActionRun run, float dt) {
        leaveArrays(run);
        float seconds = run.started ? (float) (run.untold + dt) : 0;
        run.started = true;
        run.untold = 0;
        run.step(seconds);
        int place = placeOf(run);
        if (place >= 0 && modes[place] == VISITED && run.describe(stretch) && stretch.length > 0) {
            enterArrays(place, run.slot(), requireNonNull(stretch.tween));
        }
        stretch.tween = null;
    }

    private void enterArrays(int place, int slot, Tween tween) {
        modes[place] = switch (tween.property) {
            case NONE -> WAITING;
            case POSITION -> MOVING;
            case ROTATION -> TURNING;
            case SCALE -> SCALING;
            case SKEW -> SKEWING;
        };
        slots[place] = slot;
        untold[place] = 0;
        tweens[place] = tween;
        easings[place] = stretch.easing;
        int at = place * STRIDE;
        lines[at + UNTIL] = (float) (stretch.start + stretch.length - stretch.margin);
        lines[at + TIME_AT_START] = (float) (-stretch.start / stretch.length);
        lines[at + RATE] = (float) (1 / stretch.length);
        lines[at + FROM] = tween.fromX;
        lines[at + FROM + 1] = tween.fromY;
        lines[at + TO] = tween.toX;
        lines[at + TO + 1] = tween.toY;
        lines[at + LAST] = tween.x;
        lines[at + LAST + 1] = tween.y;
    }

    /** Hands the state in the arrays back to the objects. */
    public void leaveArrays(ActionRun run) {
        int place = placeOf(run);
        if (modes[place] <= VISITED) {
            return;
        }
        int at = place * STRIDE;
        Tween tween = requireNonNull(tweens[place]);
        tween.start(lines[at + FROM], lines[at + FROM + 1], lines[at + TO], lines[at + TO + 1]);
        tween.x = lines[at + LAST];
        tween.y = lines[at + LAST + 1];
        run.untold = untold[place];
        modes[place] = VISITED;
    }

    @Override
    protected void grow(int capacity) {
        modes = Arrays.copyOf(modes, capacity);
        slots = Arrays.copyOf(slots, capacity);
        untold = Arrays.copyOf(untold, capacity);
        lines = Arrays.copyOf(lines, capacity * STRIDE);
        tweens = Arrays.copyOf(tweens, capacity);
        easings = Arrays.copyOf(easings, capacity);
    }

    @Override
    protected void move(int from, int to) {
        modes[to] = modes[from];
        slots[to] = slots[from];
        untold[to] = untold[from];
        tweens[to] = tweens[from];
        easings[to] = easings[from];
        System.arraycopy(lines, from * STRIDE, lines, to * STRIDE, STRIDE);
    }

    @Override
    protected void vacate(int place) {
        modes[place] = IDLE;
        tweens[place] = null;
        easings[place] = null;
    }
}
