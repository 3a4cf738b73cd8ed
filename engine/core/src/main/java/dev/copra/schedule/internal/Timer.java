package dev.copra.schedule.internal;

import dev.copra.platform.internal.Lineup;
import dev.copra.spi.Services;
import dev.copra.spi.TimeHook;

/** A call that is made at intervals. The remainder carries over, and a long frame makes every call that fell in it. */
final class Timer extends Lineup.Member {
    /** Frames of 1/60 s must add up to 0.5 s, though neither is exact as a float. */
    private static final double SLACK = 1 - 5e-7;

    final Object key;
    final Object receiver;
    final TimeHook<Object> hook;
    final Timing timing;

    private final Agenda agenda;
    private long firstPass = -1;
    private double elapsed;
    private long calls;

    Timer(Agenda agenda, Object key, Object receiver, TimeHook<Object> hook, Timing timing) {
        this.agenda = agenda;
        this.key = key;
        this.receiver = receiver;
        this.hook = hook;
        this.timing = timing;
    }

    /** Starts the clock in a pass, whose own dt went by before the timer existed. */
    void startIn(long pass) {
        firstPass = pass;
    }

    void tick(long pass, float dt, Services services) {
        if (firstPass < 0 || firstPass == pass) {
            startIn(pass);
            return;
        }
        elapsed += dt;
        if (calls == 0 && timing.delay() > 0) {
            if (elapsed < timing.delay() * SLACK) {
                return;
            }
            elapsed -= timing.delay();
            fire(timing.delay(), services);
        } else if (timing.interval() == 0) {
            fire(dt, services);
        }
        while (timing.interval() > 0 && elapsed >= timing.interval() * SLACK && isLive()) {
            elapsed -= timing.interval();
            fire(timing.interval(), services);
        }
    }

    private boolean isLive() {
        return Lineup.placeOf(this) >= 0 && agenda.isActive();
    }

    private void fire(float dt, Services services) {
        // The last call comes after the removal, so that the callback can use the key again.
        if (calls++ == timing.repeat()) {
            agenda.unschedule(key);
        }
        hook.call(receiver, dt, services);
    }
}
