package dev.copra.text.internal;

import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Place;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One record of a BMFont file, such as a "char" with its attributes, whichever encoding it came from. */
record BMFontTag(String name, Function<String, @Nullable String> attributes, Place place) {
    /** Further than any glyph is moved. */
    private static final int LARGEST_MEASURE = 65_535;

    String text(String attribute) {
        String value = attributes.apply(attribute);
        if (value == null) {
            throw place.error("this \"" + name + "\" has no \"" + attribute + "\"");
        }
        return value;
    }

    int whole(String attribute, int least, int most) {
        return (int) number(attribute, least, most, true);
    }

    int wholeOr(String attribute, int least, int most, int fallback) {
        return has(attribute) ? whole(attribute, least, most) : fallback;
    }

    /** Returns pixels, which some tools write with a fraction. */
    float measure(String attribute) {
        return (float) number(attribute, -LARGEST_MEASURE, LARGEST_MEASURE, false);
    }

    float measureOr(String attribute, float fallback) {
        return has(attribute) ? measure(attribute) : fallback;
    }

    private boolean has(String attribute) {
        return attributes.apply(attribute) != null;
    }

    private double number(String attribute, int least, int most, boolean whole) {
        double value = Numbers.parse(text(attribute));
        if (!(value >= least && value <= most) || (whole && value != Math.rint(value))) {
            throw place.error("expected \"" + attribute + "\" to be a " + (whole ? "whole " : "") + "number from "
                    + least + " to " + most + ", but found " + Place.quote(text(attribute)));
        }
        return value;
    }
}
