package dev.copra.asset;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Small values that outlast the game, such as settings and high scores: cocos2d-x's {@code UserDefault}. The engine
 * saves them when the game goes to the background and when it ends. Safe on any thread.
 *
 * <p>A key holds a boolean, a number or a string. A getter of another kind gives its default and changes nothing. Any
 * number can be read as a float or a double, to the nearest one, and as an int or a long if it is whole and in range.
 *
 * <p>There can be 100,000 keys, each of up to 1,000 characters, and 4,000,000 characters in all keys and strings
 * together. A setter that would pass a limit throws {@link IllegalArgumentException} and changes nothing.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class Preferences {
    private final Supplier<Path> folder;
    private @Nullable Loaded loaded;
    private boolean changed;

    private record Loaded(PreferenceFile file, PreferenceValues values) {}

    /** Creates one that keeps {@code preferences.json} in a folder, which is not asked for until the first use. */
    @Hidden
    public Preferences(Supplier<Path> folder) {
        this.folder = folder;
    }

    /** Returns a boolean, or false. */
    public boolean getBoolForKey(String key) {
        return getBoolForKey(key, false);
    }

    /** Returns a boolean, or the default. */
    public boolean getBoolForKey(String key, boolean defaultValue) {
        return get(key) instanceof Boolean value ? value : defaultValue;
    }

    /** Returns a whole number that fits an int, or 0. */
    public int getIntegerForKey(String key) {
        return getIntegerForKey(key, 0);
    }

    /** Returns a whole number that fits an int, or the default. */
    public int getIntegerForKey(String key, int defaultValue) {
        long value = getLongForKey(key, defaultValue);
        return value == (int) value ? (int) value : defaultValue;
    }

    /** Returns a whole number that fits a long, or 0. */
    public long getLongForKey(String key) {
        return getLongForKey(key, 0);
    }

    /** Returns a whole number that fits a long, or the default. */
    public long getLongForKey(String key, long defaultValue) {
        Object value = get(key);
        if (value instanceof Double real && real == Math.rint(real) && real >= -0x1p63 && real < 0x1p63) {
            return real.longValue();
        }
        return value instanceof Long whole ? whole : defaultValue;
    }

    /** Returns a number as the nearest float, or 0. */
    public float getFloatForKey(String key) {
        return getFloatForKey(key, 0);
    }

    /** Returns a number as the nearest float, or the default. */
    public float getFloatForKey(String key, float defaultValue) {
        return get(key) instanceof Number value ? value.floatValue() : defaultValue;
    }

    /** Returns a number as the nearest double, or 0. */
    public double getDoubleForKey(String key) {
        return getDoubleForKey(key, 0);
    }

    /** Returns a number as the nearest double, or the default. */
    public double getDoubleForKey(String key, double defaultValue) {
        return get(key) instanceof Number value ? value.doubleValue() : defaultValue;
    }

    /** Returns a string, or "". */
    public String getStringForKey(String key) {
        return getStringForKey(key, "");
    }

    /** Returns a string, or the default. */
    public String getStringForKey(String key, String defaultValue) {
        return get(key) instanceof String value ? value : defaultValue;
    }

    /** Sets a key to a boolean. */
    public void setBoolForKey(String key, boolean value) {
        set(key, value);
    }

    /** Sets a key to an int. */
    public void setIntegerForKey(String key, int value) {
        setLongForKey(key, value);
    }

    /** Sets a key to a long. */
    public void setLongForKey(String key, long value) {
        set(key, value);
    }

    /** Sets a key to a float, which may be NaN or infinite. */
    public void setFloatForKey(String key, float value) {
        setDoubleForKey(key, value);
    }

    /** Sets a key to a double, which may be NaN or infinite. */
    public void setDoubleForKey(String key, double value) {
        set(key, value);
    }

    /** Sets a key to a string. */
    public void setStringForKey(String key, String value) {
        set(key, Objects.requireNonNull(value, "A preference cannot be null. Use deleteValueForKey to remove one."));
    }

    /** Removes a key, if it is there. */
    public synchronized void deleteValueForKey(String key) {
        changed |= loaded().values().remove(checked(key));
    }

    /** Tells whether a key has a value of any kind. */
    public boolean containsKey(String key) {
        return get(key) != null;
    }

    /** Returns the keys as they are now, sorted. The set cannot be changed. */
    public synchronized Set<String> keys() {
        return Collections.unmodifiableSet(
                new LinkedHashSet<>(loaded().values().asMap().keySet()));
    }

    /** Removes every key. */
    public synchronized void clear() {
        keys().forEach(this::deleteValueForKey);
    }

    /**
     * Saves the values, if any changed. Once this returns they are on disk, and a crash before then leaves the earlier
     * save whole.
     *
     * @throws UncheckedIOException if they cannot be saved; they stay in memory, and the next call tries again
     */
    public synchronized void flush() {
        if (changed) {
            loaded().file().save(loaded().values());
            changed = false;
        }
    }

    private synchronized @Nullable Object get(String key) {
        return loaded().values().get(checked(key));
    }

    private synchronized void set(String key, Object value) {
        changed |= loaded().values().put(checked(key), value);
    }

    private Loaded loaded() {
        if (loaded == null) {
            PreferenceFile file = new PreferenceFile(folder.get());
            loaded = new Loaded(file, file.load());
        }
        return loaded;
    }

    private static String checked(String key) {
        return Objects.requireNonNull(key, "A preference's key cannot be null.");
    }
}
