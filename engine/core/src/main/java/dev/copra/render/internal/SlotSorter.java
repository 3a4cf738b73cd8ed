package dev.copra.render.internal;

import java.util.Arrays;

/** Sorts slots stably by an int key, in linear time and without allocating once it has grown. */
final class SlotSorter {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int FEW = 48;

    private final int[] starts = new int[DIGITS];
    private int[] spare = new int[0];

    /** Sorts {@code slots[from..to)} by {@code keys[slot]}. */
    void sort(int[] slots, int from, int to, int[] keys) {
        if (to - from <= FEW) {
            insertionSort(slots, from, to, keys);
            return;
        }
        if (spare.length < to) {
            spare = new int[slots.length];
        }
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int i = from; i < to; i++) {
            least = Math.min(least, keys[slots[i]]);
            greatest = Math.max(greatest, keys[slots[i]]);
        }
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(greatest - least);
        for (int shift = 0; shift < bits; shift += DIGIT_BITS) {
            sortByDigit(slots, from, to, keys, least, shift);
        }
    }

    private void sortByDigit(int[] slots, int from, int to, int[] keys, int least, int shift) {
        Arrays.fill(starts, 0);
        for (int i = from; i < to; i++) {
            starts[((keys[slots[i]] - least) >>> shift) & (DIGITS - 1)]++;
        }
        for (int digit = 0, start = from; digit < DIGITS; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            spare[starts[((keys[slots[i]] - least) >>> shift) & (DIGITS - 1)]++] = slots[i];
        }
        System.arraycopy(spare, from, slots, from, to - from);
    }

    private static void insertionSort(int[] slots, int from, int to, int[] keys) {
        for (int i = from + 1; i < to; i++) {
            int slot = slots[i];
            int place = i;
            for (; place > from && keys[slots[place - 1]] > keys[slot]; place--) {
                slots[place] = slots[place - 1];
            }
            slots[place] = slot;
        }
    }
}
