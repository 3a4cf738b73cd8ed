package dev.copra.schedule.internal;

import dev.copra.platform.internal.Lineup;
import dev.copra.spi.Services;
import dev.copra.spi.TimeHook;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The updates of one priority. A pass reads two plain arrays, and touches no object but the receivers. */
final class UpdateList extends Lineup<Update> {
    final int priority;

    /** Where the pass in progress ends. */
    int end;

    private @Nullable Object[] receivers = new Object[0];

    /** Null at a hole and for a paused update. */
    private @Nullable Object[] hooks = new Object[0];

    UpdateList(int priority) {
        this.priority = priority;
    }

    void setActive(Update update, boolean active) {
        int place = placeOf(update);
        receivers[place] = update.receiver;
        hooks[place] = active ? update.hook : null;
    }

    @SuppressWarnings("unchecked") // Only setActive fills the array.
    void run(float dt, Services services) {
        for (int place = 0; place < end; place++) {
            Object hook = hooks[place];
            Object receiver = receivers[place];
            if (hook != null && receiver != null) {
                ((TimeHook<Object>) hook).call(receiver, dt, services);
            }
        }
    }

    @Override
    protected void grow(int capacity) {
        receivers = Arrays.copyOf(receivers, capacity);
        hooks = Arrays.copyOf(hooks, capacity);
    }

    @Override
    protected void move(int from, int to) {
        receivers[to] = receivers[from];
        hooks[to] = hooks[from];
    }

    @Override
    protected void vacate(int place) {
        receivers[place] = null;
        hooks[place] = null;
    }
}
