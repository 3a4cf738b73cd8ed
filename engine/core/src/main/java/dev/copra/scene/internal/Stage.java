package dev.copra.scene.internal;

import dev.copra.event.internal.EventRouter;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.render.internal.DrawTree;
import dev.copra.render.internal.Poses;
import dev.copra.render.internal.Viewport;
import dev.copra.schedule.internal.Agenda;
import dev.copra.schedule.internal.Ticker;
import org.jspecify.annotations.Nullable;

/** What the running nodes of one game share. Each thread has at most one current stage. */
public final class Stage extends CurrentGame {
    public final ServiceRegistry services = new ServiceRegistry();
    public final DrawTree tree = new DrawTree();
    public final Poses poses = tree.poses;
    public final Ticker ticker = new Ticker(services);
    public final ActionRunner actions = new ActionRunner(tree);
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
        return (Stage) CurrentGame.get();
    }

    @Override
    protected ServiceRegistry services() {
        return services;
    }

    public void cue(Staged root, Cue cue) {
        root.follow(cue, this);
    }

    /** Returns the updates and timers of a target that is a node, and otherwise null. */
    public @Nullable Agenda agendaOf(Object target) {
        return target instanceof Staged node ? node.agendaOn(this) : null;
    }

    public int slotOf(Staged node) {
        return node.slotOn(this);
    }

    /** Runs the {@code @OnContact} hooks of a node, if it is running. */
    public void reportContact(Staged node, Object contact) {
        node.runContactHooks(contact, this);
    }
}
