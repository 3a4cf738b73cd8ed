package dev.copra.render.internal;

import java.util.Arrays;

/** A set of slots as bits. Unlike {@link java.util.BitSet} it shows its words, and knows at once when it is empty. */
final class SlotSet {
    long[] words = new long[0];
    boolean touched;

    void grow(int capacity) {
        words = Arrays.copyOf(words, (capacity + 63) >> 6);
    }

    void add(int slot) {
        words[slot >> 6] |= 1L << slot;
        touched = true;
    }

    void remove(int slot) {
        words[slot >> 6] &= ~(1L << slot);
    }

    boolean contains(int slot) {
        return (words[slot >> 6] & (1L << slot)) != 0;
    }

    void moveAllTo(SlotSet other) {
        long[] mine = words;
        long[] theirs = other.words;
        for (int i = 0; i < mine.length; i++) {
            theirs[i] |= mine[i];
        }
        other.touched = true;
        clear();
    }

    boolean containsAll(SlotSet other) {
        for (int i = 0; i < words.length && other.touched; i++) {
            if ((other.words[i] & ~words[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    void clear() {
        if (touched) {
            Arrays.fill(words, 0);
            touched = false;
        }
    }

    /** Returns the first member at or after a slot, or -1. */
    int next(int from) {
        int index = from >> 6;
        if (!touched || index >= words.length) {
            return -1;
        }
        long word = words[index] & (-1L << from);
        while (word == 0) {
            if (++index == words.length) {
                return -1;
            }
            word = words[index];
        }
        return (index << 6) + Long.numberOfTrailingZeros(word);
    }

    /** Returns the first slot after a member that is not one. */
    int endOfRun(int member) {
        int index = member >> 6;
        long gaps = ~words[index] & (-1L << member);
        while (gaps == 0) {
            if (++index == words.length) {
                return index << 6;
            }
            gaps = ~words[index];
        }
        return (index << 6) + Long.numberOfTrailingZeros(gaps);
    }
}
