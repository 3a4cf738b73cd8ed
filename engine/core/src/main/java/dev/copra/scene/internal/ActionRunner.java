package dev.copra.scene.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.Lineup;
import dev.copra.render.internal.DrawTree;
import org.jspecify.annotations.Nullable;

/**
 * Steps the actions of running nodes, in the order they were started. An action that is partway through a plain tween
 * is stepped by {@link Glides}; its objects are visited only when the tween is about to end.
 */
public final class ActionRunner extends Lineup<ActionRun> {
    private final Glides glides;
    private final Stretch stretch = new Stretch();

    ActionRunner(DrawTree tree) {
        glides = new Glides(tree, place -> requireNonNull(at(place)));
    }

    public void start(ActionRun run, boolean paused) {
        glides.setPaused(add(run), paused);
        // Started by another action, it waits for the next pass but loses no time to that.
        run.started |= isInPass() && !paused;
    }

    public void stop(ActionRun run) {
        leaveArrays(run);
        remove(run);
    }

    public void setPaused(ActionRun run, boolean paused) {
        leaveArrays(run);
        glides.setPaused(placeOf(run), paused);
    }

    /** Returns the seconds that have passed without an action being told, on a runner or off it. */
    public static double untold(@Nullable ActionRunner runner, ActionRun run) {
        int place = placeOf(run);
        return runner != null && place >= 0 && runner.glides.has(place) ? runner.glides.untold[place] : run.untold;
    }

    public void tick(float dt) {
        int end = beginPass();
        try {
            for (int place = glides.step(0, end, dt); place < end; place = glides.step(place + 1, end, dt)) {
                visit(requireNonNull(at(place)), dt);
            }
        } finally {
            endPass();
        }
    }

    /** Hands the state in the arrays back to the objects. */
    public void leaveArrays(ActionRun run) {
        if (glides.has(placeOf(run))) {
            glides.leave(placeOf(run), run, stretch);
        }
    }

    private void visit(ActionRun run, float dt) {
        leaveArrays(run);
        float seconds = run.started ? (float) (run.untold + dt) : 0;
        run.started = true;
        run.untold = 0;
        run.step(seconds);
        int place = placeOf(run);
        if (place >= 0 && glides.isVisited(place) && run.describe(stretch) && stretch.length > 0) {
            glides.enter(place, run.slot(), stretch);
        }
    }

    @Override
    protected void grow(int capacity) {
        glides.grow(capacity);
    }

    @Override
    protected void move(int from, int to) {
        glides.copy(from, to);
    }

    @Override
    protected void vacate(int place) {
        glides.vacate(place);
    }
}
