package dev.copra.tilemap.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values by a pair of ints. Unlike a HashMap, it allocates nothing to look one up. */
public final class PairMap<V> {
    private long[] keys = new long[16];
    private List<@Nullable V> values = new ArrayList<>(Collections.nCopies(16, null));
    private int size;

    public @Nullable V get(int first, int second) {
        return values.get(slotOf(key(first, second)));
    }

    public void put(int first, int second, V value) {
        long key = key(first, second);
        int slot = slotOf(key);
        keys[slot] = key;
        if (values.set(slot, value) == null && ++size > keys.length / 2) {
            grow();
        }
    }

    public void remove(int first, int second) {
        int mask = keys.length - 1;
        int slot = slotOf(key(first, second));
        if (values.set(slot, null) == null) {
            return;
        }
        size--;
        // Those that were pushed past the freed slot have to find their places again.
        for (slot = (slot + 1) & mask; values.get(slot) != null; slot = (slot + 1) & mask) {
            V value = values.set(slot, null);
            int home = slotOf(keys[slot]);
            keys[home] = keys[slot];
            values.set(home, value);
        }
    }

    /** Returns a list of the values, in no particular order. */
    public List<V> values() {
        List<V> present = new ArrayList<>(size);
        for (V value : values) {
            if (value != null) {
                present.add(value);
            }
        }
        return present;
    }

    private void grow() {
        long[] oldKeys = keys;
        List<@Nullable V> oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new ArrayList<>(Collections.nCopies(keys.length, null));
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues.get(i) != null) {
                int slot = slotOf(oldKeys[i]);
                keys[slot] = oldKeys[i];
                values.set(slot, oldValues.get(i));
            }
        }
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (values.get(slot) != null && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static long key(int first, int second) {
        return (long) first << 32 | (second & 0xFFFF_FFFFL);
    }
}
