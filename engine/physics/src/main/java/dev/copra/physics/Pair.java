package dev.copra.physics;

import org.jspecify.annotations.Nullable;

/** Two things in no order, compared by identity. */
record Pair(Object first, Object second) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Pair pair
                && ((first == pair.first && second == pair.second) || (first == pair.second && second == pair.first));
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(first) + System.identityHashCode(second);
    }
}
