package dev.copra.tilemap.internal;

import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the kinds of value that occur all over Tiled's files. */
public final class Fields {
    private static final float FARTHEST = 1e9f;
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private Fields() {}

    /** Returns the colour that "#RRGGBB" or "#AARRGGBB" spells, or null. */
    public static @Nullable Color4B parseColor(String text) {
        Matcher parts = COLOR.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int alpha = parts.group(1) == null ? 255 : Integer.parseInt(parts.group(1), 16);
        return Color4B.fromRgba(Integer.parseInt(parts.group(2), 16) << 8 | alpha);
    }

    /** Returns a colour, or null for one that is missing or empty. */
    static @Nullable Color4B color(Value value) {
        String text = value.asString("");
        Color4B color = parseColor(text);
        if (color == null && !text.isEmpty()) {
            throw value.expected("a colour such as #ff8000");
        }
        return color;
    }

    /** Refuses a number so large that sums of such would overflow. */
    static float near(float number, Place place) {
        if (Math.abs(number) > FARTHEST) {
            throw place.error("the number " + number + " is past the limit of " + (int) FARTHEST);
        }
        return number;
    }

    static float number(Value value, float fallback) {
        return near(value.asFloat(fallback), value);
    }

    static Vec2 pair(Entry entry, String x, String y, Vec2 fallback) {
        return new Vec2(number(entry.get(x), fallback.x()), number(entry.get(y), fallback.y()));
    }

    /** Returns a whole number from 0 to a limit, or 0 for a missing one. */
    static int upTo(int most, Value value) {
        return value.exists() ? value.asIntBetween(0, most) : 0;
    }

    /** Returns the index of a word among some. A missing one is the first. */
    static int choice(Value value, String... words) {
        int index = Arrays.asList(words).indexOf(value.asString(words[0]));
        if (index < 0) {
            throw value.expected("one of " + String.join(", ", words));
        }
        return index;
    }

    /** Returns the class of a tile or an object, which Tiled 1.9 alone calls so. */
    static String type(Entry entry, String fallback) {
        String type = entry.get("type").asString(entry.get("class").asString(""));
        return type.isEmpty() ? fallback : type;
    }

    /** Returns a property's value. One of an unknown type is text, and a colour that is not set is "". */
    static Object property(String type, Value value) {
        return switch (type) {
            case "int", "object" -> value.asInt(0);
            case "float" -> value.asDouble(0);
            case "bool" -> value.asBoolean(false);
            case "color" -> {
                Color4B color = color(value);
                yield color == null ? "" : color;
            }
            case "file" -> value.asString("").isEmpty() ? "" : Names.resolve(value.file(), value.asString());
            default -> value.asString("");
        };
    }

    /** Returns some properties with others laid over them, member by member where both have a class. */
    public static Map<String, Object> merge(Map<String, Object> base, Map<String, Object> over) {
        if (base.isEmpty() || over.isEmpty()) {
            return base.isEmpty() ? over : base;
        }
        Map<String, Object> merged = new LinkedHashMap<>(base);
        over.forEach((name, value) -> merged.merge(
                name,
                value,
                (old, now) -> old instanceof Map && now instanceof Map ? merge(members(old), members(now)) : now));
        return Collections.unmodifiableMap(merged);
    }

    /** Returns the value of a property whose type is a class. */
    @SuppressWarnings("unchecked") // The readers make no other maps.
    public static Map<String, Object> members(Object value) {
        return (Map<String, Object>) value;
    }
}
