package dev.copra.script.internal;

import dev.copra.script.ScriptLanguage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Spells a number that a script gives where text is wanted, as its language would. */
final class Numerals {
    private static final int LUA_DIGITS = 14;
    private static final int JAVASCRIPT_DIGITS = 21;

    private Numerals() {}

    static String text(double number, ScriptLanguage language) {
        if (language == ScriptLanguage.JAVASCRIPT) {
            return Double.isFinite(number)
                    ? spell(BigDecimal.valueOf(number), -6, JAVASCRIPT_DIGITS, "")
                    : Double.toString(number);
        }
        if (Double.isFinite(number)) {
            MathContext rounding = new MathContext(LUA_DIGITS, RoundingMode.HALF_EVEN);
            return spell(new BigDecimal(number, rounding), -4, LUA_DIGITS, "0");
        }
        return Double.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
    }

    /** The exponents from {@code least} to just below {@code limit} are written out; {@code pad} precedes a short one. */
    private static String spell(BigDecimal number, int least, int limit, String pad) {
        BigDecimal digits = number.stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        if (number.signum() == 0) {
            return "0";
        } else if (exponent >= least && exponent < limit) {
            return digits.toPlainString();
        }
        int size = Math.abs(exponent);
        return digits.scaleByPowerOfTen(-exponent).toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (size < 10 ? pad : "")
                + size;
    }
}
