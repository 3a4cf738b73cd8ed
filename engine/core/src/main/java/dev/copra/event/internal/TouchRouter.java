package dev.copra.event.internal;

import dev.copra.event.EventTouch;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows each touch from its beginning to its end, and remembers who claimed it. */
public final class TouchRouter {
    private static final class Finger {
        final int pointer;
        final List<Seat> claimants = new ArrayList<>();
        Touch touch;
        boolean swallowed;

        Finger(int pointer, Touch touch) {
            this.pointer = pointer;
            this.touch = touch;
        }
    }

    private final EventRouter router;
    private final InputState state;

    /** By touch id. */
    private final @Nullable Finger[] fingers = new Finger[Touch.MAX_TOUCHES];

    public TouchRouter(EventRouter router, InputState state) {
        this.router = router;
        this.state = state;
    }

    /** Begins a touch, unless there are too many. The pointer is the host's name for the finger. */
    public void begin(int pointer, Vec2 location) {
        cancel(pointer);
        int id = Arrays.asList(fingers).indexOf(null);
        if (id < 0) {
            return;
        }
        Finger finger = new Finger(pointer, new Touch(id, Touch.Phase.BEGAN, location, location, location));
        fingers[id] = finger;
        state.touches++;
        state.pointer = location;
        EventTouch event = new EventTouch(finger.touch);
        for (Seat seat : router.seats(Channel.TOUCH)) {
            if (!router.isEnabled() || finger.swallowed || event.isStopped()) {
                break;
            }
            Listener.Reply reply = seat.isAttentive() ? seat.deliver(event) : Listener.Reply.PASS;
            if (reply != Listener.Reply.PASS) {
                finger.claimants.add(seat);
                finger.swallowed = reply == Listener.Reply.SWALLOW;
            }
        }
        passOn(finger, event);
    }

    public void move(int pointer, Vec2 location) {
        advance(find(pointer), Touch.Phase.MOVED, location);
    }

    public void end(int pointer, Vec2 location) {
        advance(find(pointer), Touch.Phase.ENDED, location);
    }

    public void cancel(int pointer) {
        cancel(find(pointer));
    }

    public void cancelAll() {
        for (Finger finger : fingers) {
            cancel(finger);
        }
    }

    /** Cancels the claims of nodes, which would never hear of the release once their scene has exited. */
    public void cancelClaimsOfNodes() {
        for (Finger finger : fingers) {
            if (finger == null) {
                continue;
            }
            for (Seat seat : finger.claimants.toArray(new Seat[0])) {
                if (seat.set != null && seat.set.node != null) {
                    cancelClaim(finger, seat, finger.touch);
                }
            }
        }
    }

    /** Gives a moving touch to one of its claimants alone, as when a press turns into a scroll. */
    private static void seize(Finger finger, Seat winner, Touch last) {
        for (Seat seat : finger.claimants.toArray(new Seat[0])) {
            if (!seat.equals(winner) && finger.claimants.contains(seat)) {
                cancelClaim(finger, seat, last);
            }
        }
    }

    private static void cancelClaim(Finger finger, Seat claimant, Touch last) {
        finger.claimants.remove(claimant);
        claimant.deliver(new EventTouch(after(last, Touch.Phase.CANCELLED, last.getLocation())));
    }

    private void cancel(@Nullable Finger finger) {
        if (finger != null) {
            advance(finger, Touch.Phase.CANCELLED, finger.touch.getLocation());
        }
    }

    private @Nullable Finger find(int pointer) {
        for (Finger finger : fingers) {
            if (finger != null && finger.pointer == pointer) {
                return finger;
            }
        }
        return null;
    }

    private void advance(@Nullable Finger finger, Touch.Phase phase, Vec2 location) {
        if (finger == null) {
            return;
        }
        Touch before = finger.touch;
        finger.touch = after(before, phase, location);
        state.pointer = location;
        boolean over = phase != Touch.Phase.MOVED;
        if (over) {
            fingers[before.getId()] = null;
            state.touches--;
        }
        EventTouch event = new EventTouch(finger.touch);
        for (Seat seat : finger.claimants.toArray(new Seat[0])) {
            if (!finger.claimants.contains(seat)) {
                continue;
            }
            boolean reachable = router.isEnabled() && seat.isAttentive();
            if (reachable && !event.isStopped()) {
                seat.deliver(event);
                if (event.isTakenOver() && !over) {
                    seize(finger, seat, before);
                }
            } else if (over || !reachable) {
                // A claimant that cannot follow its touch must not be left waiting for the end of it.
                cancelClaim(finger, seat, before);
            }
        }
        passOn(finger, event);
    }

    private void passOn(Finger finger, EventTouch event) {
        if (!finger.swallowed) {
            router.dispatch(Channel.UNSWALLOWED_TOUCH, event);
        }
    }

    private static Touch after(Touch before, Touch.Phase phase, Vec2 location) {
        return new Touch(before.getId(), phase, location, before.getLocation(), before.getStartLocation());
    }
}
