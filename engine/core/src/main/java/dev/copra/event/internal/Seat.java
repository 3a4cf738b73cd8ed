package dev.copra.event.internal;

import dev.copra.event.Event;
import dev.copra.platform.internal.Lineup;
import org.jspecify.annotations.Nullable;

/** One stay of a listener on the router. A dispatch in progress may outlive it, and then finds it empty. */
final class Seat extends Lineup.Member {
    @Nullable
    Listener listener;

    @Nullable
    ListenerSet set;

    Seat(Listener listener, ListenerSet set) {
        this.listener = listener;
        this.set = set;
    }

    boolean isAttentive() {
        return listener != null && set != null && listener.isListening() && set.lets(listener);
    }

    Listener.Reply deliver(Event event) {
        return listener == null || set == null ? Listener.Reply.PASS : listener.hear(event, set.node);
    }

    void vacate() {
        listener = null;
        set = null;
    }
}
