package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the points, sizes and rectangles that plists keep as text in braces. */
final class Braces {
    private static final String INSIDE = "\\s*+\\{([^{}]{1,200}+)\\}\\s*+";
    private static final Pattern PAIR = Pattern.compile(INSIDE);
    private static final Pattern TWO_PAIRS = Pattern.compile("\\s*+\\{" + INSIDE + "," + INSIDE + "\\}\\s*+");
    private static final String A_PAIR = "two numbers, like {1.5,2}";
    private static final String A_RECT = "a rectangle, like {{0,0},{16,32}}";

    private Braces() {}

    static Vec2 point(Value value) {
        return pair(match(PAIR, value, A_PAIR).group(1), value, A_PAIR);
    }

    static Size size(Value value) {
        Vec2 sides = point(value);
        return new Size(sides.x(), sides.y());
    }

    static Rect rect(Value value) {
        Matcher pairs = match(TWO_PAIRS, value, A_RECT);
        Vec2 origin = pair(pairs.group(1), value, A_RECT);
        Vec2 sides = pair(pairs.group(2), value, A_RECT);
        return new Rect(origin.x(), origin.y(), sides.x(), sides.y());
    }

    private static Matcher match(Pattern pattern, Value value, String wanted) {
        Matcher matcher = pattern.matcher(value.isString() ? value.asString() : "");
        if (!matcher.matches()) {
            throw value.expected(wanted);
        }
        return matcher;
    }

    /** Where the numbers have decimal commas, just one comma must leave a number on either side. */
    private static Vec2 pair(String text, Value value, String wanted) {
        Vec2 pair = null;
        for (int comma = text.indexOf(','); comma >= 0; comma = text.indexOf(',', comma + 1)) {
            float x = (float) Numbers.parse(text.substring(0, comma));
            float y = (float) Numbers.parse(text.substring(comma + 1));
            if (Float.isFinite(x) && Float.isFinite(y)) {
                if (pair != null) {
                    throw value.error("the commas in " + Place.quote(value.asString())
                            + " can be read in two ways; write decimals with a point");
                }
                // Zwoptex writes -0.0, and adding 0 drops that sign.
                pair = new Vec2(x + 0f, y + 0f);
            }
        }
        if (pair == null) {
            throw value.expected(wanted);
        }
        return pair;
    }
}
