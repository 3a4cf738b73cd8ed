package dev.copra.schedule;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.platform.internal.GameThread;
import dev.copra.schedule.internal.Agenda;
import dev.copra.schedule.internal.Inbox;
import dev.copra.schedule.internal.Ticker;
import dev.copra.schedule.internal.Timing;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs updates and timers for any object, and scales the game's time. Nodes have shorter methods of their own for the
 * same, and theirs run only while they do.
 *
 * <p>A frame runs actions, then updates by rising priority, then timers. A timer's clock starts in the first frame that
 * sees it.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class Scheduler {
    /** The repeat count of a timer that never ends. */
    public static final int REPEAT_FOREVER = Timing.FOREVER;

    private final Ticker ticker;
    private final Inbox inbox;
    private final GameThread thread;
    private final Function<Object, @Nullable Agenda> nodeAgendas;
    private final IdentityHashMap<Object, Agenda> agendasByTarget = new IdentityHashMap<>();
    private float timeScale = 1;

    /** For the engine. A game asks the Director for its scheduler. */
    @Hidden
    public Scheduler(Ticker ticker, Inbox inbox, GameThread thread, Function<Object, @Nullable Agenda> nodeAgendas) {
        this.ticker = ticker;
        this.inbox = inbox;
        this.thread = thread;
        this.nodeAgendas = nodeAgendas;
    }

    /** Multiplies the time that actions, updates and timers see: 0.5 is slow motion. */
    public void setTimeScale(float timeScale) {
        thread.check();
        if (!(timeScale >= 0 && Float.isFinite(timeScale))) {
            throw new IllegalArgumentException("The time scale must be finite and at least 0, not " + timeScale + ".");
        }
        this.timeScale = timeScale;
    }

    /** Returns the time scale, which starts at 1. */
    public float getTimeScale() {
        return timeScale;
    }

    /** Calls back every frame, in place of the target's earlier update callback. */
    public void scheduleUpdate(TickCallback callback, Object target, int priority) {
        open(target).setUpdateCallback(callback, priority);
    }

    /** Stops a target's updates. */
    public void unscheduleUpdate(Object target) {
        ifKnown(target, Agenda::removeUpdates);
    }

    /** Calls back every so many seconds, in place of the target's timer with the same key. */
    public void schedule(TickCallback callback, Object target, float interval, String key) {
        schedule(callback, target, interval, REPEAT_FOREVER, 0, key);
    }

    /**
     * Starts a timer, in place of the target's timer with the same key.
     *
     * @param interval seconds between calls, or 0 for every frame
     * @param repeat how many calls follow the first, or {@link #REPEAT_FOREVER}
     * @param delay seconds until the first call, or 0 for one interval
     */
    public void schedule(TickCallback callback, Object target, float interval, int repeat, float delay, String key) {
        Timing timing = new Timing(interval, repeat, delay);
        open(target).schedule(key, callback, Agenda.CALLBACK, timing);
    }

    /** Returns whether a target has a timer with a key. */
    public boolean isScheduled(String key, Object target) {
        Agenda agenda = find(target);
        return agenda != null && agenda.isScheduled(key);
    }

    /** Stops a timer, if there is one. */
    public void unschedule(String key, Object target) {
        ifKnown(target, agenda -> agenda.unschedule(key));
    }

    /** Stops a target's updates and timers. */
    public void unscheduleAllForTarget(Object target) {
        ifKnown(target, Agenda::clear);
    }

    /** Holds the updates and timers of a target that has any. */
    public void pauseTarget(Object target) {
        ifKnown(target, agenda -> agenda.setPaused(true));
    }

    /** Lets a target's updates and timers go on. */
    public void resumeTarget(Object target) {
        ifKnown(target, agenda -> agenda.setPaused(false));
    }

    /** Returns whether a target is paused. */
    public boolean isTargetPaused(Object target) {
        Agenda agenda = find(target);
        return agenda != null && agenda.isPaused();
    }

    /** Runs a task on the game's thread, as {@code Director.runOnGameThread} does. Safe on any thread. */
    public void performFunctionInCocosThread(Runnable task) {
        inbox.post(task);
    }

    private @Nullable Agenda find(Object target) {
        thread.check();
        Agenda ofNode = nodeAgendas.apply(target);
        return ofNode != null ? ofNode : agendasByTarget.get(target);
    }

    private void ifKnown(Object target, Consumer<Agenda> change) {
        Agenda agenda = find(target);
        if (agenda != null) {
            change.accept(agenda);
        }
    }

    private Agenda open(Object target) {
        Agenda agenda = find(target);
        if (agenda == null) {
            agenda = new Agenda(() -> agendasByTarget.remove(target));
            agendasByTarget.put(target, agenda);
            agenda.start(ticker);
        }
        return agenda;
    }
}
