package dev.copra.event.internal;

import dev.copra.platform.internal.Lineup;
import org.jspecify.annotations.Nullable;

/** The listeners of one node, or those of fixed priority. They hear only while the set is on a router. */
public final class ListenerSet {
    final @Nullable Object node;

    private final Lineup<Listener> listeners = new Lineup<>();
    private @Nullable EventRouter router;
    private boolean paused;
    private boolean inputHeld;

    public ListenerSet(@Nullable Object node) {
        this.node = node;
    }

    /** Removes a listener from whichever set has it. */
    public static void remove(Listener listener) {
        ListenerSet set = listener.set;
        if (set != null) {
            if (set.router != null) {
                set.router.unseat(listener);
            }
            set.listeners.remove(listener);
            listener.set = null;
        }
    }

    /** Adds a listener; the priority is 0 for a node's. */
    public void add(Listener listener, int priority) {
        if (listener.set != null) {
            throw new IllegalStateException("This listener has already been added"
                    + (listener.set.node == null ? "" : " to " + listener.set.node)
                    + ". Remove it first, or create another.");
        }
        listener.set = this;
        listener.priority = priority;
        listeners.add(listener);
        if (router != null) {
            router.seat(listener, this);
        }
    }

    public boolean contains(Listener listener) {
        return equals(listener.set);
    }

    public void clear() {
        listeners.toList().forEach(ListenerSet::remove);
    }

    public void start(EventRouter router) {
        this.router = router;
        for (Listener listener : listeners.toList()) {
            router.seat(listener, this);
        }
    }

    public void stop() {
        if (router != null) {
            listeners.toList().forEach(router::unseat);
            router = null;
        }
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Holds back input, but not the game's own events. */
    public void setInputHeld(boolean inputHeld) {
        this.inputHeld = inputHeld;
    }

    boolean lets(Listener listener) {
        return !paused && !(inputHeld && Channel.isInput(listener.channel));
    }

    /** Returns whether a listener would hear an event now. */
    public static boolean isAttentive(Listener listener) {
        return listener.seat != null && listener.seat.isAttentive();
    }
}
