package dev.copra.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** How figures are summed up and printed. */
public final class Figures {
    public static final String LIMITS_HEADER = "measure\tvalue\tunit";

    private Figures() {}

    public static double median(double... values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Returns three digits, which is more than runs agree on. */
    public static String text(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    /** Returns a line under {@link #LIMITS_HEADER}. */
    public static String limit(String measure, double value, String unit) {
        return measure + "\t" + text(value) + "\t" + unit;
    }
}
