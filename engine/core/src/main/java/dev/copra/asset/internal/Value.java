package dev.copra.asset.internal;

import dev.copra.asset.AssetException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON file or a plist, or an XML attribute, that knows where it is. Immutable.
 *
 * <p>A key that is absent or null gives a <i>missing</i> value, for which an accessor with a fallback gives that, and
 * any other throws {@link AssetException}. A value of the wrong kind always throws. Text that spells a number or a truth
 * value counts as one, since tools write both.
 */
public final class Value implements Place {
    private final String file;
    private final @Nullable Object parent;
    private final Object step;

    /** A Map, a List, an int[] of unsigned numbers, a String, a Long, a Double, a Boolean, a byte[], or null. */
    private final @Nullable Object content;

    private Value(String file, @Nullable Object parent, Object step, @Nullable Object content) {
        this.file = file;
        this.parent = parent;
        this.step = step;
        this.content = content;
    }

    static Value root(String file, @Nullable Object content) {
        return new Value(file, null, "", content);
    }

    static Value attribute(XmlElement element, String name, @Nullable String text) {
        return new Value(element.file(), element, name, text);
    }

    /** Returns the file's name as it was given to the parser. */
    public String file() {
        return file;
    }

    public boolean exists() {
        return content != null;
    }

    public boolean isDictionary() {
        return content instanceof Map;
    }

    public boolean isList() {
        return content instanceof List || content instanceof int[];
    }

    public boolean isString() {
        return content instanceof String;
    }

    public boolean isNumber() {
        return content instanceof Number;
    }

    public boolean isBoolean() {
        return content instanceof Boolean;
    }

    /** Tells whether this dictionary has a value for a key. */
    public boolean has(String key) {
        return get(key).exists();
    }

    /** Returns this dictionary's value for a key. Everything inside a missing value is missing. */
    public Value get(String key) {
        return new Value(file, this, key, content == null ? null : dictionary().get(key));
    }

    /** Returns this dictionary's keys in the order of the file. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Object key : dictionary().keySet()) {
            keys.add((String) key);
        }
        return keys;
    }

    /** Returns this list's items. */
    public List<Value> asList() {
        if (!isList()) {
            throw expected("a list");
        }
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return new Value(file, Value.this, index, item(index));
            }

            @Override
            public int size() {
                return content instanceof List<?> list ? list.size() : content instanceof int[] ints ? ints.length : 0;
            }
        };
    }

    /** Returns this list's items, or none if it is missing. */
    public List<Value> asListOrEmpty() {
        return exists() ? asList() : List.of();
    }

    /** Returns a list of numbers from 0 to 2<sup>32</sup> - 1, each as the bits of an int. */
    public int[] asUnsignedInts() {
        if (content instanceof int[] ints) {
            return ints.clone();
        }
        return asList().stream().mapToInt(Value::asUnsignedInt).toArray();
    }

    /** Returns a number from 0 to 2<sup>32</sup> - 1 as the bits of an int. */
    public int asUnsignedInt() {
        return (int) whole(0, 0xFFFF_FFFFL);
    }

    public String asString() {
        if (content instanceof String text) {
            return text;
        }
        throw expected("text");
    }

    public String asString(String fallback) {
        return exists() ? asString() : fallback;
    }

    public int asInt() {
        return asIntBetween(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int asInt(int fallback) {
        return exists() ? asInt() : fallback;
    }

    /** Returns a whole number that must lie in a range, its ends included. */
    public int asIntBetween(int least, int most) {
        return (int) whole(least, most);
    }

    /** Returns a finite number. */
    public double asDouble() {
        double number = number();
        if (!Double.isFinite(number)) {
            throw expected("a number");
        }
        return number;
    }

    public double asDouble(double fallback) {
        return exists() ? asDouble() : fallback;
    }

    /** Returns a finite number. */
    public float asFloat() {
        float number = (float) asDouble();
        if (Float.isInfinite(number)) {
            throw expected("a number that fits a float");
        }
        return number;
    }

    public float asFloat(float fallback) {
        return exists() ? asFloat() : fallback;
    }

    /** Returns a truth value, which may also be written as 0 or 1. */
    public boolean asBoolean() {
        if (content instanceof Boolean truth) {
            return truth;
        }
        if ("true".equals(content) || number() == 1) {
            return true;
        }
        if ("false".equals(content) || number() == 0) {
            return false;
        }
        throw expected("true or false");
    }

    public boolean asBoolean(boolean fallback) {
        return exists() ? asBoolean() : fallback;
    }

    /** Returns a plist's data, or the bytes that text spells in base64. */
    public byte[] asBytes() {
        return content instanceof byte[] bytes ? bytes.clone() : Encodings.base64(asString(), this);
    }

    /** Returns a copy as plain Java: unchangeable maps and lists, String, Long, Double, Boolean, byte[] or null. */
    public @Nullable Object toJava() {
        if (isDictionary()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            keys().forEach(key -> map.put(key, get(key).toJava()));
            return Collections.unmodifiableMap(map);
        }
        if (isList()) {
            List<@Nullable Object> list = new ArrayList<>();
            asList().forEach(item -> list.add(item.toJava()));
            return Collections.unmodifiableList(list);
        }
        return content instanceof byte[] bytes ? bytes.clone() : content;
    }

    @Override
    public AssetException error(String cause) {
        return Place.of(file, path()).error(cause);
    }

    /** Returns the exception for a value that is not what it should be, such as "one of left, right". */
    public AssetException expected(String what) {
        if (content == null && parent instanceof Value outer && !outer.exists()) {
            return outer.expected("a dictionary");
        }
        return error("expected " + what + ", but " + (content == null ? "it is missing" : "found " + found()));
    }

    private String found() {
        if (content instanceof String text) {
            return Place.quote(text);
        }
        if (content instanceof byte[]) {
            return "data";
        }
        return isDictionary() ? "a dictionary" : isList() ? "a list" : String.valueOf(content);
    }

    private String path() {
        if (parent instanceof XmlElement element) {
            return element.spot() + ", attribute " + step;
        }
        String outer = parent instanceof Value value ? value.path() : "";
        if (!(step instanceof String key)) {
            return outer + "[" + step + "]";
        }
        if (!key.matches("\\w{0,80}")) {
            return outer + "[" + Place.quote(key) + "]";
        }
        return outer.isEmpty() ? key : outer + "." + key;
    }

    private @Nullable Object item(int index) {
        if (content instanceof int[] ints) {
            return ints[index] & 0xFFFF_FFFFL;
        }
        return content instanceof List<?> list ? list.get(index) : null;
    }

    private Map<?, ?> dictionary() {
        if (content instanceof Map<?, ?> map) {
            return map;
        }
        throw expected("a dictionary");
    }

    private double number() {
        if (content instanceof Number number) {
            return number.doubleValue();
        }
        return content instanceof String text ? Numbers.parse(text) : Double.NaN;
    }

    private long whole(long least, long most) {
        double number = number();
        if (!Numbers.isWhole(number)) {
            throw expected("a whole number");
        }
        if (number < least || number > most) {
            throw expected("a number from " + least + " to " + most);
        }
        return (long) number;
    }
}
