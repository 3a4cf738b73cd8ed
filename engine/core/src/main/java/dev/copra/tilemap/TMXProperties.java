package dev.copra.tilemap;

import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Place;
import dev.copra.math.Color4B;
import dev.copra.tilemap.internal.Fields;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, layer, tileset, tile or object, as a map that cannot be changed.
 *
 * <p>By its type in Tiled a value is a String, an Integer, a Double, a Boolean, a Color4B, a List or, for a class, more
 * properties. A file is a name that the engine's loaders find, and an object is its id. The typed getters also read text
 * that spells their type, as older maps have it. They throw {@link IllegalArgumentException} for a value of another
 * type and, if they take no fallback, {@link NoSuchElementException} for a missing one.
 */
public final class TMXProperties extends AbstractMap<String, Object> {
    private final String owner;
    private final Map<String, Object> values;

    TMXProperties(String owner, Map<String, Object> read) {
        this.owner = owner;
        Map<String, Object> wrapped = new LinkedHashMap<>();
        read.forEach((name, value) -> wrapped.put(name, wrap(value)));
        values = Collections.unmodifiableMap(wrapped);
    }

    @Override
    public Set<Map.Entry<String, Object>> entrySet() {
        return values.entrySet();
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        return values.get(name);
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return values.containsKey(name);
    }

    /** Returns any value as text. */
    public String getString(String name) {
        return require(name).toString();
    }

    /** Returns any value as text, or a fallback if there is none. */
    public String getString(String name, String fallback) {
        return containsKey(name) ? getString(name) : fallback;
    }

    /** Returns a whole number. */
    public int getInt(String name) {
        double number = number(name);
        if (number != (int) number) {
            throw wrong(name, "a whole number");
        }
        return (int) number;
    }

    /** Returns a whole number, or a fallback if there is none. */
    public int getInt(String name, int fallback) {
        return containsKey(name) ? getInt(name) : fallback;
    }

    /** Returns a number. */
    public float getFloat(String name) {
        double number = number(name);
        if (Double.isNaN(number)) {
            throw wrong(name, "a number");
        }
        return (float) number;
    }

    /** Returns a number, or a fallback if there is none. */
    public float getFloat(String name, float fallback) {
        return containsKey(name) ? getFloat(name) : fallback;
    }

    /** Returns a truth value. */
    public boolean getBoolean(String name) {
        return switch (getString(name)) {
            case "true", "True", "1" -> true;
            case "false", "False", "0" -> false;
            default -> throw wrong(name, "true or false");
        };
    }

    /** Returns a truth value, or a fallback if there is none. */
    public boolean getBoolean(String name, boolean fallback) {
        return containsKey(name) ? getBoolean(name) : fallback;
    }

    /** Returns a colour. */
    public Color4B getColor(String name) {
        Color4B color = require(name) instanceof Color4B typed ? typed : Fields.parseColor(getString(name));
        if (color == null) {
            throw wrong(name, "a colour");
        }
        return color;
    }

    /** Returns a colour, or a fallback if there is none or it is not set. */
    public Color4B getColor(String name, Color4B fallback) {
        return containsKey(name) && !"".equals(get(name)) ? getColor(name) : fallback;
    }

    /** Returns the members of a property whose type is a class. Tiled saves only those that differ from their defaults. */
    public TMXProperties getMembers(String name) {
        if (require(name) instanceof TMXProperties members) {
            return members;
        }
        throw wrong(name, "of a class");
    }

    private Object wrap(Object value) {
        if (value instanceof List<?> list) {
            List<Object> items = new ArrayList<>();
            list.forEach(item -> items.add(wrap(item)));
            return List.copyOf(items);
        }
        return value instanceof Map ? new TMXProperties(owner, Fields.members(value)) : value;
    }

    private double number(String name) {
        return require(name) instanceof Number number ? number.doubleValue() : Numbers.parse(getString(name));
    }

    private Object require(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw new NoSuchElementException(
                    "There is no property \"" + name + "\" on " + owner + ". There are: " + values.keySet() + ".");
        }
        return value;
    }

    private IllegalArgumentException wrong(String name, String expected) {
        return new IllegalArgumentException("The property \"" + name + "\" on " + owner + " is "
                + Place.quote(getString(name)) + ", which is not " + expected + ".");
    }
}
