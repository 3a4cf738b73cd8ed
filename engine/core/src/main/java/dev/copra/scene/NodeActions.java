package dev.copra.scene;

import dev.copra.scene.internal.ActionRun;
import dev.copra.scene.internal.ActionRunner;
import dev.copra.scene.internal.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The actions of one node. They keep their state while it is not running. */
final class NodeActions {
    /** A link in the node's list, and a place on the runner while the node is running. */
    final class Run extends ActionRun {
        private final Action action;
        private @Nullable Run previous;
        private @Nullable Run next;

        Run(Action action) {
            this.action = action;
        }

        @Override
        protected void step(float dt) {
            action.step(dt);
            if (equals(action.run) && action.isDone()) {
                action.stop();
            }
        }

        @Override
        protected boolean describe(Stretch stretch) {
            return action.describeNext(stretch);
        }

        @Override
        protected int slot() {
            return node.slot;
        }

        @Override
        protected void fade(int opacity) {
            node.setOpacity(opacity);
            Cascade.lendOpacity(node);
        }

        double untoldSeconds() {
            return ActionRunner.untold(runner, this);
        }

        void replan() {
            node.checkThread();
            if (runner != null) {
                runner.leaveArrays(this);
            }
        }

        void leave() {
            action.untoldAtStop = untoldSeconds();
            action.run = null;
            if (runner != null) {
                runner.stop(this);
            }
            if (previous == null) {
                first = next;
            } else {
                previous.next = next;
            }
            if (next == null) {
                last = previous;
            } else {
                next.previous = previous;
            }
            count--;
        }
    }

    private final Node node;
    private @Nullable Run first;
    private @Nullable Run last;
    private int count;
    private @Nullable ActionRunner runner;
    private boolean paused;
    private boolean held;

    NodeActions(Node node) {
        this.node = node;
    }

    /** Starts an action, afresh if it is already running here. */
    void add(Action action) {
        action.startWithTarget(node);
        if (!node.equals(action.getTarget()) || action.run != null) {
            // Its own start stopped it, or ran it afresh.
            return;
        }
        Run run = new Run(action);
        action.run = run;
        run.previous = last;
        if (last == null) {
            first = run;
        } else {
            last.next = run;
        }
        last = run;
        count++;
        if (runner != null) {
            runner.start(run, paused || held);
        }
    }

    int count() {
        return count;
    }

    @Nullable
    Action findByTag(int tag) {
        for (Run run = first; run != null; run = run.next) {
            if (run.action.getTag() == tag) {
                return run.action;
            }
        }
        return null;
    }

    void remove(@Nullable Action action) {
        if (action != null && action.run != null && node.equals(action.getTarget())) {
            action.stop();
        }
    }

    void removeIf(Predicate<Action> unwanted) {
        if (count == 0) {
            return;
        }
        // An action's onStop may start or stop others.
        List<Action> actions = new ArrayList<>(count);
        for (Run run = first; run != null; run = run.next) {
            actions.add(run.action);
        }
        for (Action action : actions) {
            if (unwanted.test(action)) {
                remove(action);
            }
        }
    }

    void start(ActionRunner runner) {
        this.runner = runner;
        for (Run run = first; run != null; run = run.next) {
            runner.start(run, paused || held);
        }
    }

    void stop() {
        for (Run run = first; run != null && runner != null; run = run.next) {
            runner.stop(run);
        }
        runner = null;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        refresh();
    }

    void setHeld(boolean held) {
        this.held = held;
        refresh();
    }

    private void refresh() {
        for (Run run = first; run != null && runner != null; run = run.next) {
            runner.setPaused(run, paused || held);
        }
    }
}
