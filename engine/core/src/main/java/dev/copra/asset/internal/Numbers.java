package dev.copra.asset.internal;

import java.util.regex.Pattern;

/** Reads numbers from text, alike in every locale. A comma may stand for the point, as some tools save it so. */
public final class Numbers {
    private static final int MAX_LENGTH = 400;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][-+]?\\d++)?");

    private Numbers() {}

    /** Returns the finite number that a text is, or NaN if it is none. */
    public static double parse(String text) {
        String trimmed = text.trim();
        if (trimmed.length() > MAX_LENGTH || !DECIMAL.matcher(trimmed).matches()) {
            return Double.NaN;
        }
        double value = Double.parseDouble(trimmed.replace(',', '.'));
        return Double.isInfinite(value) ? Double.NaN : value;
    }

    /** Reads a number that fits a float. */
    public static float parseFloat(String text, Place place) {
        float value = (float) parse(text);
        if (!Float.isFinite(value)) {
            throw place.error("expected a number, but found " + Place.quote(text));
        }
        return value;
    }

    /** Reads a whole number that fits an int, which may be written as "3.0". */
    public static int parseInt(String text, Place place) {
        double value = parse(text);
        if (value != (int) value) {
            throw place.error("expected a whole number that fits 32 bits, but found " + Place.quote(text));
        }
        return (int) value;
    }

    /** Tells whether a number is whole, and small enough for a double to be sure of that. */
    static boolean isWhole(double value) {
        return value == Math.rint(value) && Math.abs(value) < 0x1p53;
    }
}
