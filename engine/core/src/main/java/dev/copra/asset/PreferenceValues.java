package dev.copra.asset;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Booleans, longs, doubles and strings by key. Setting and loading both go through here, so they share their limits.
 */
final class PreferenceValues {
    static final int MAX_KEYS = 100_000;
    static final int MAX_KEY_LENGTH = 1_000;
    static final int MAX_TEXT_LENGTH = 4_000_000;

    private final SortedMap<String, Object> values = new TreeMap<>();
    private long textLength;

    SortedMap<String, Object> asMap() {
        return Collections.unmodifiableSortedMap(values);
    }

    @Nullable
    Object get(String key) {
        return values.get(key);
    }

    /**
     * Sets a value and tells whether that changed anything.
     *
     * @throws IllegalArgumentException if that would pass a limit
     */
    boolean put(String key, Object value) {
        if (key.length() > MAX_KEY_LENGTH) {
            throw new IllegalArgumentException("The key \"" + key.substring(0, 40) + "...\" has " + key.length()
                    + " characters, and the limit is " + MAX_KEY_LENGTH + ". Use a shorter one.");
        }
        Object old = values.get(key);
        if (old == null && values.size() == MAX_KEYS) {
            throw full(key, MAX_KEYS + " keys");
        }
        long newLength = textLength - lengthOf(key, old) + lengthOf(key, value);
        if (newLength > MAX_TEXT_LENGTH) {
            throw full(key, MAX_TEXT_LENGTH + " characters in all keys and strings");
        }
        values.put(key, value);
        textLength = newLength;
        return !value.equals(old);
    }

    /** Removes a value and tells whether there was one. */
    boolean remove(String key) {
        Object old = values.remove(key);
        textLength -= lengthOf(key, old);
        return old != null;
    }

    private static long lengthOf(String key, @Nullable Object value) {
        return value == null ? 0 : key.length() + (value instanceof String text ? (long) text.length() : 0);
    }

    private static IllegalArgumentException full(String key, String limit) {
        return new IllegalArgumentException("The preference \"" + key + "\" would pass the limit of " + limit
                + ". Keep large data in a file under FileUtils.getWritablePath().");
    }
}
