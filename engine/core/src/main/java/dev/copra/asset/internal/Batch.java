package dev.copra.asset.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the files that are loaded together share. */
public final class Batch {
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final List<Runnable> lastSteps = new ArrayList<>();

    private static final class Slot {
        private @Nullable Object value;

        synchronized Object get(Supplier<?> make) {
            if (value == null) {
                value = make.get();
            }
            return value;
        }
    }

    /** Makes a thing once for a key, as for an image that a list names and a sheet in it names too. Safe on any thread. */
    public <T> T once(String key, Class<T> type, Supplier<T> make) {
        return type.cast(slots.computeIfAbsent(key, missing -> new Slot()).get(make));
    }

    /** Puts a step off until every file of the batch has arrived. For the game's thread. */
    public void atEnd(Runnable step) {
        lastSteps.add(step);
    }

    /** Returns the steps that were put off, and lets go of everything. */
    public List<Runnable> end() {
        List<Runnable> steps = new ArrayList<>(lastSteps);
        lastSteps.clear();
        slots.clear();
        return steps;
    }
}
