package dev.copra.schedule.internal;

import dev.copra.platform.internal.Lineup;
import dev.copra.spi.TimeHook;
import org.jspecify.annotations.Nullable;

/** A call that is made every frame. */
final class Update extends Lineup.Member {
    final Object receiver;
    final TimeHook<Object> hook;
    final int priority;

    /** The same owner's next update. */
    @Nullable
    Update next;

    Update(Object receiver, TimeHook<Object> hook, int priority) {
        this.receiver = receiver;
        this.hook = hook;
        this.priority = priority;
    }
}
