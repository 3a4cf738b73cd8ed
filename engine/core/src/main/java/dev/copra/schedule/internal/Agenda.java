package dev.copra.schedule.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.Lineup;
import dev.copra.schedule.TickCallback;
import dev.copra.spi.Services;
import dev.copra.spi.TimeHook;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The updates and timers of one owner. They keep their state while it is off the {@link Ticker}. */
public final class Agenda extends Lineup.Member {
    /** Calls a receiver that is a {@link TickCallback}. */
    public static final TimeHook<Object> CALLBACK = (callback, dt, services) -> ((TickCallback) callback).tick(dt);

    private final @Nullable Runnable onEmpty;
    private @Nullable Ticker ticker;
    private @Nullable Update firstUpdate;
    private @Nullable Timers timers;
    private boolean paused;
    private boolean held;

    private static final class Timers extends Lineup<Timer> {
        final Map<Object, Timer> byKey = new HashMap<>(2);
    }

    /** Creates an agenda, with what to do whenever its last entry goes. */
    public Agenda(@Nullable Runnable onEmpty) {
        this.onEmpty = onEmpty;
    }

    public void start(Ticker ticker) {
        this.ticker = ticker;
        for (Update update = firstUpdate; update != null; update = update.next) {
            ticker.add(update, isActive());
        }
        listTimers();
        if (timers != null && ticker.withTimers.isInPass()) {
            for (Timer timer : timers.byKey.values()) {
                timer.startIn(ticker.pass);
            }
        }
    }

    public void stop() {
        if (ticker != null) {
            for (Update update = firstUpdate; update != null; update = update.next) {
                ticker.remove(update);
            }
            if (Lineup.placeOf(this) >= 0) {
                ticker.withTimers.remove(this);
            }
            ticker = null;
        }
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
        refreshUpdates();
    }

    /** Holds or releases the agenda for a reason that is independent of {@link #setPaused}. */
    public void setHeld(boolean held) {
        this.held = held;
        refreshUpdates();
    }

    public void addUpdate(Object receiver, TimeHook<Object> hook, int priority) {
        Update added = new Update(receiver, hook, priority);
        if (firstUpdate == null) {
            firstUpdate = added;
        } else {
            Update last = firstUpdate;
            while (last.next != null) {
                last = last.next;
            }
            last.next = added;
        }
        if (ticker != null) {
            ticker.add(added, isActive());
        }
    }

    /** Sets the owner's one update that is a callback. */
    public void setUpdateCallback(TickCallback callback, int priority) {
        for (Update update = firstUpdate; update != null; update = update.next) {
            if (update.hook.equals(CALLBACK) && update.receiver.equals(callback) && update.priority == priority) {
                return;
            }
        }
        dropUpdates(CALLBACK);
        addUpdate(callback, CALLBACK, priority);
    }

    public boolean hasUpdate(TimeHook<Object> hook) {
        Update update = firstUpdate;
        while (update != null && !update.hook.equals(hook)) {
            update = update.next;
        }
        return update != null;
    }

    public void removeUpdates() {
        dropUpdates(null);
        reportIfEmpty();
    }

    /** Starts a timer, in place of any with its key. */
    public void schedule(Object key, Object receiver, TimeHook<Object> hook, Timing timing) {
        if (timers == null) {
            timers = new Timers();
        }
        Timer timer = new Timer(this, key, receiver, hook, timing);
        Timer replaced = timers.byKey.put(key, timer);
        if (replaced != null) {
            timers.remove(replaced);
        }
        timers.add(timer);
        listTimers();
        if (ticker != null && ticker.withTimers.isInPass()) {
            timer.startIn(ticker.pass);
        }
    }

    /** Restarts a timer with another interval and no delay, and returns whether there was one. */
    public boolean reschedule(Object key, float interval) {
        Timer timer = timers == null ? null : timers.byKey.get(key);
        if (timer != null) {
            schedule(key, timer.receiver, timer.hook, new Timing(interval, timer.timing.repeat(), 0));
        }
        return timer != null;
    }

    public boolean isScheduled(Object key) {
        return timers != null && timers.byKey.containsKey(key);
    }

    public void unschedule(Object key) {
        Timer timer = timers == null ? null : timers.byKey.remove(key);
        if (timers != null && timer != null) {
            timers.remove(timer);
            listTimers();
            reportIfEmpty();
        }
    }

    /** Removes every update and timer. */
    public void clear() {
        if (timers != null && !timers.isEmpty()) {
            timers.toList().forEach(timers::remove);
            timers.byKey.clear();
            listTimers();
        }
        removeUpdates();
    }

    boolean isActive() {
        return ticker != null && !paused && !held;
    }

    void tickTimers(long pass, float dt, Services services) {
        Timers ticking = requireNonNull(timers);
        int end = ticking.beginPass();
        try {
            for (int place = 0; place < end && isActive(); place++) {
                Timer timer = ticking.at(place);
                if (timer != null) {
                    timer.tick(pass, dt, services);
                }
            }
        } finally {
            ticking.endPass();
        }
    }

    /** Drops the updates of one hook, or all for null. */
    private void dropUpdates(@Nullable TimeHook<Object> hook) {
        Update kept = null;
        for (Update update = firstUpdate; update != null; update = update.next) {
            if (hook != null && !update.hook.equals(hook)) {
                kept = update;
                continue;
            }
            if (ticker != null) {
                ticker.remove(update);
            }
            if (kept == null) {
                firstUpdate = update.next;
            } else {
                kept.next = update.next;
            }
        }
    }

    private void refreshUpdates() {
        for (Update update = firstUpdate; update != null && ticker != null; update = update.next) {
            ticker.setActive(update, isActive());
        }
    }

    /** Keeps this agenda on the ticker's list for just as long as it has timers. */
    private void listTimers() {
        boolean hasTimers = timers != null && !timers.isEmpty();
        boolean listed = Lineup.placeOf(this) >= 0;
        if (ticker != null && hasTimers && !listed) {
            ticker.withTimers.add(this);
        } else if (ticker != null && !hasTimers && listed) {
            ticker.withTimers.remove(this);
        }
    }

    private void reportIfEmpty() {
        if (onEmpty != null && firstUpdate == null && (timers == null || timers.isEmpty())) {
            onEmpty.run();
        }
    }
}
