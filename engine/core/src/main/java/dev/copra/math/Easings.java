package dev.copra.math;

import dev.copra.annotations.Scriptable;
import dev.copra.math.internal.Curves;
import dev.copra.math.internal.Degrees;

/** The usual easing curves. <em>In</em> has its character at the start, <em>out</em> at the end. */
@Scriptable(value = "cc", properties = false)
public final class Easings {
    private static final float OVERSHOOT = 1.70158f;

    /** Up to this power, multiplying is faster than {@link Math#pow}. */
    private static final int MOST_PRODUCTS = 8;

    /** Changes nothing. */
    public static final Easing LINEAR = time -> time;

    /** Starts gently, with a quarter of a sine wave. */
    public static final Easing SINE_IN = time -> 1 - Degrees.cos(time * 90);

    /** Ends gently, with a quarter of a sine wave. */
    public static final Easing SINE_OUT = time -> Degrees.sin(time * 90);

    /** Starts and ends gently, with half a sine wave. */
    public static final Easing SINE_IN_OUT = time -> (1 - Degrees.cos(time * 180)) / 2;

    /** Starts gently, with the square. */
    public static final Easing QUADRATIC_IN = power(2);

    /** Ends gently, with the square. */
    public static final Easing QUADRATIC_OUT = QUADRATIC_IN.mirrored();

    /** Starts and ends gently, with the square. */
    public static final Easing QUADRATIC_IN_OUT = QUADRATIC_IN.thereAndMirrored();

    /** Starts gently, with the cube. */
    public static final Easing CUBIC_IN = power(3);

    /** Ends gently, with the cube. */
    public static final Easing CUBIC_OUT = CUBIC_IN.mirrored();

    /** Starts and ends gently, with the cube. */
    public static final Easing CUBIC_IN_OUT = CUBIC_IN.thereAndMirrored();

    /** Starts gently, with the fourth power. */
    public static final Easing QUARTIC_IN = power(4);

    /** Ends gently, with the fourth power. */
    public static final Easing QUARTIC_OUT = QUARTIC_IN.mirrored();

    /** Starts and ends gently, with the fourth power. */
    public static final Easing QUARTIC_IN_OUT = QUARTIC_IN.thereAndMirrored();

    /** Starts gently, with the fifth power. */
    public static final Easing QUINTIC_IN = power(5);

    /** Ends gently, with the fifth power. */
    public static final Easing QUINTIC_OUT = QUINTIC_IN.mirrored();

    /** Starts and ends gently, with the fifth power. */
    public static final Easing QUINTIC_IN_OUT = QUINTIC_IN.thereAndMirrored();

    /** Starts gently, with ten doublings. */
    public static final Easing EXPONENTIAL_IN = time -> time == 0 ? 0 : (float) Math.pow(2, 10 * (time - 1));

    /** Ends gently, with ten doublings. */
    public static final Easing EXPONENTIAL_OUT = EXPONENTIAL_IN.mirrored();

    /** Starts and ends gently, with ten doublings. */
    public static final Easing EXPONENTIAL_IN_OUT = EXPONENTIAL_IN.thereAndMirrored();

    /** Starts gently, with a quarter of a circle. */
    public static final Easing CIRCLE_IN = time -> 1 - (float) Math.sqrt(Math.max(0, 1 - time * time));

    /** Ends gently, with a quarter of a circle. */
    public static final Easing CIRCLE_OUT = CIRCLE_IN.mirrored();

    /** Starts and ends gently, with two quarters of a circle. */
    public static final Easing CIRCLE_IN_OUT = CIRCLE_IN.thereAndMirrored();

    /** Draws back a tenth of the way before it sets off. */
    public static final Easing BACK_IN = back(OVERSHOOT);

    /** Overshoots by a tenth of the way, and comes back. */
    public static final Easing BACK_OUT = BACK_IN.mirrored();

    /** Draws back at the start, and overshoots at the end. */
    public static final Easing BACK_IN_OUT = back(OVERSHOOT * 1.525f).thereAndMirrored();

    /** Starts with bounces that grow. */
    public static final Easing BOUNCE_IN = time -> 1 - bounceOut(1 - time);

    /** Ends with bounces that die away. */
    public static final Easing BOUNCE_OUT = BOUNCE_IN.mirrored();

    /** Bounces at the start and at the end. */
    public static final Easing BOUNCE_IN_OUT = BOUNCE_IN.thereAndMirrored();

    private Easings() {}

    /** Returns time to a power: above 1 it starts gently, and below 1 it starts fast. */
    public static Easing power(float rate) {
        if (!(rate > 0 && Float.isFinite(rate))) {
            throw new IllegalArgumentException("An easing's rate must be finite and above 0, not " + rate + ".");
        }
        if (rate == (int) rate && rate <= MOST_PRODUCTS) {
            int factors = (int) rate;
            return time -> product(time > 0 ? time : 0, factors);
        }
        return time -> (float) Math.pow(Math.max(0, time), rate);
    }

    /** Returns swings that grow, each lasting a fraction of the whole such as 0.3. Its mirror is a spring. */
    public static Easing elastic(float period) {
        if (!(period > 0 && Float.isFinite(period))) {
            throw new IllegalArgumentException("An elastic period must be finite and above 0, not " + period + ".");
        }
        return time ->
                time == 0 ? 0 : (float) (Math.pow(2, 10 * (time - 1)) * Math.cos((time - 1) * 2 * Math.PI / period));
    }

    /** Returns the cubic Bézier curve with four values, of which the first is usually 0 and the last 1. */
    public static Easing bezier(float start, float first, float second, float end) {
        return time -> Curves.bezier(start, first, second, end, time);
    }

    private static float product(float factor, int factors) {
        float product = factor;
        for (int i = 1; i < factors; i++) {
            product *= factor;
        }
        return product;
    }

    private static Easing back(float overshoot) {
        return time -> time * time * ((overshoot + 1) * time - overshoot);
    }

    /** A fall, and then three bounces that each reach a quarter of the last one's height. */
    private static float bounceOut(float time) {
        float at = time * 2.75f;
        if (at < 1) {
            return at * at;
        }
        float peak = at < 2 ? 1.5f : at < 2.5f ? 2.25f : 2.625f;
        float halfWidth = at < 2 ? 0.5f : at < 2.5f ? 0.25f : 0.125f;
        return (at - peak) * (at - peak) + 1 - halfWidth * halfWidth;
    }
}
