package dev.copra.event.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.event.Event;
import dev.copra.event.EventCustom;
import dev.copra.platform.internal.Lineup;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands events to listeners: negative priorities, then nodes from front to back, then positive priorities. A dispatch
 * walks an array that never changes, so listeners may come and go, and dispatch again, from inside it.
 */
public final class EventRouter {
    private static final Seat[] NOBODY = new Seat[0];

    private static final class Audience extends Lineup<Seat> {
        Seat @Nullable [] ordered;
        long orderedAt;
    }

    public final ListenerSet fixed = new ListenerSet(null);

    private final Map<Object, Audience> audiences = new HashMap<>();
    private final Comparator<Object> frontToBack;
    private long reorderings;
    private boolean enabled = true;
    private boolean inputHeld;

    /** Creates a router that orders nodes with a comparator. */
    public EventRouter(Comparator<Object> frontToBack) {
        this.frontToBack = frontToBack;
        fixed.start(this);
    }

    /** Returns whether every event is delivered, input included. */
    public boolean isEnabled() {
        return enabled && !inputHeld;
    }

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Drops input, but not the game's own events, as during a transition. */
    public void setInputHeld(boolean inputHeld) {
        this.inputHeld = inputHeld;
    }

    /** Notes that nodes have changed their drawing order. */
    public void nodesReordered() {
        reorderings++;
    }

    public boolean hasListeners(Object channel) {
        return audiences.containsKey(channel);
    }

    /** Returns whether any listener but the asking one would now hear of a subject, such as a key. */
    public boolean isAwaited(Object channel, @Nullable Object subject, @Nullable Listener asking) {
        for (Seat seat : seats(channel)) {
            Listener listener = seat.listener;
            if (listener != null && !listener.equals(asking) && seat.isAttentive() && listener.caresFor(subject)) {
                return true;
            }
        }
        return false;
    }

    public void dispatch(Object channel, Event event) {
        if (!enabled || (inputHeld && Channel.isInput(channel))) {
            return;
        }
        for (Seat seat : seats(channel)) {
            if (event.isStopped()) {
                return;
            }
            if (seat.isAttentive()) {
                seat.deliver(event);
            }
        }
    }

    /** Sends a custom event with no data, allocating only if it has listeners. */
    public void announce(String name) {
        if (hasListeners(name)) {
            dispatch(name, new EventCustom(name));
        }
    }

    /** Sends an object to the listeners of its type. */
    public void post(Object posted) {
        EventCustom envelope = new EventCustom(posted.getClass().getName());
        envelope.setUserData(posted);
        dispatch(Channel.POSTED, envelope);
    }

    /** Removes the listeners that are on a channel now. */
    public void removeAll(Object channel) {
        for (Seat seat : seats(channel)) {
            if (seat.listener != null) {
                ListenerSet.remove(seat.listener);
            }
        }
    }

    Seat[] seats(Object channel) {
        Audience audience = audiences.get(channel);
        if (audience == null) {
            return NOBODY;
        }
        Seat[] ordered = audience.ordered;
        if (ordered == null || audience.orderedAt != reorderings || ordered.length > 2 * audience.count()) {
            ordered = audience.toList().toArray(NOBODY);
            Arrays.sort(ordered, this::compare);
            audience.ordered = ordered;
            audience.orderedAt = reorderings;
        }
        return ordered;
    }

    void seat(Listener listener, ListenerSet set) {
        Audience audience = audiences.computeIfAbsent(listener.channel, channel -> new Audience());
        listener.seat = new Seat(listener, set);
        audience.add(listener.seat);
        audience.ordered = null;
    }

    void unseat(Listener listener) {
        Audience audience = requireNonNull(audiences.get(listener.channel));
        Seat seat = requireNonNull(listener.seat);
        listener.seat = null;
        audience.remove(seat);
        seat.vacate();
        if (audience.isEmpty()) {
            audiences.remove(listener.channel);
        }
    }

    private int compare(Seat first, Seat second) {
        Object firstNode = requireNonNull(first.set).node;
        Object secondNode = requireNonNull(second.set).node;
        if (firstNode != null && secondNode != null) {
            return frontToBack.compare(firstNode, secondNode);
        }
        return Integer.compare(requireNonNull(first.listener).priority, requireNonNull(second.listener).priority);
    }
}
