package dev.copra.render.internal;

import java.util.Arrays;

/**
 * Slots in order, with removal in constant time. A removed slot leaves a hole, and holes are closed in bulk. Each
 * method takes the tree's array that says where in its list a slot stands.
 */
final class SlotList {
    static final int HOLE = -1;

    int[] slots = new int[4];
    int size;

    private int holes;

    void add(int slot, int[] places) {
        if (size == slots.length && !closeHolesIfMany(places)) {
            slots = Arrays.copyOf(slots, size * 2);
        }
        places[slot] = size;
        slots[size++] = slot;
    }

    void remove(int slot, int[] places) {
        slots[places[slot]] = HOLE;
        holes++;
        while (size > 0 && slots[size - 1] == HOLE) {
            size--;
            holes--;
        }
    }

    boolean closeHolesIfMany(int[] places) {
        if (holes * 4 <= size) {
            return false;
        }
        closeHoles();
        renumber(places);
        return true;
    }

    void sort(SlotSorter sorter, int[] keys, int[] places) {
        closeHoles();
        sorter.sort(slots, 0, size, keys);
        renumber(places);
    }

    private void closeHoles() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (slots[i] != HOLE) {
                slots[kept++] = slots[i];
            }
        }
        size = kept;
        holes = 0;
    }

    private void renumber(int[] places) {
        for (int i = 0; i < size; i++) {
            places[slots[i]] = i;
        }
    }
}
