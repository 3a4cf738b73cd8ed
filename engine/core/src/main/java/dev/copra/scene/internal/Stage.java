package dev.copra.scene.internal;

import dev.copra.event.internal.EventRouter;
import dev.copra.platform.internal.GameThread;
import dev.copra.render.internal.DrawTree;
import dev.copra.render.internal.Poses;
import dev.copra.render.internal.Viewport;
import dev.copra.schedule.internal.Agenda;
import dev.copra.schedule.internal.Ticker;
import org.jspecify.annotations.Nullable;

/** What the running nodes of one game share. Each thread has at most one current stage. */
public final class Stage {
    private static final ThreadLocal<@Nullable Stage> CURRENT = new ThreadLocal<>();

    public final GameThread thread = new GameThread();
    public final ServiceRegistry services = new ServiceRegistry();
    public final DrawTree tree = new DrawTree();
    public final Poses poses = tree.poses;
    public final Ticker ticker = new Ticker(services);
    public final ActionRunner actions = new ActionRunner(poses);
    public final EventRouter events =
            new EventRouter((first, second) -> ((Staged) first).compareDepth((Staged) second));
    public final Viewport viewport;

    public Stage(Viewport viewport) {
        this.viewport = viewport;
    }

    /**
     * Returns the calling thread's stage.
     *
     * @throws IllegalStateException if it has none
     */
    public static Stage current() {
        Stage stage = CURRENT.get();
        if (stage == null) {
            throw new IllegalStateException("No game is running on thread \""
                    + Thread.currentThread().getName()
                    + "\". Nodes and the Director can be used from the @OnLaunch hook on, or in a @CopraTest, but not"
                    + " before, as in a static initialiser. Is this a thread of your own? " + GameThread.ADVICE);
        }
        stage.thread.check();
        return stage;
    }

    public void makeCurrent() {
        thread.adopt();
        CURRENT.set(this);
    }

    /** Leaves the calling thread without a stage, if this is its current one. */
    public void retire() {
        if (equals(CURRENT.get())) {
            CURRENT.remove();
        }
    }

    public void cue(Staged root, Cue cue) {
        root.follow(cue, this);
    }

    /** Returns the updates and timers of a target that is a node, and otherwise null. */
    public @Nullable Agenda agendaOf(Object target) {
        return target instanceof Staged node ? node.agendaOn(this) : null;
    }
}
