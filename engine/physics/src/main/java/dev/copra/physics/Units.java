package dev.copra.physics;

import dev.copra.math.Vec2;
import org.dyn4j.geometry.Vector2;

/** Converts to and from dyn4j, whose tolerances are made for metres and whose angles run anticlockwise. */
final class Units {
    static final double POINTS_PER_METRE = 50;
    static final double SQUARED = POINTS_PER_METRE * POINTS_PER_METRE;

    private Units() {}

    static double metres(double points) {
        return finite(points) / POINTS_PER_METRE;
    }

    static Vector2 metres(Vec2 points) {
        return new Vector2(metres(points.x()), metres(points.y()));
    }

    static Vec2 points(Vector2 metres) {
        return new Vec2((float) (metres.x * POINTS_PER_METRE), (float) (metres.y * POINTS_PER_METRE));
    }

    static Vec2 direction(Vector2 unit) {
        return new Vec2((float) unit.x, (float) unit.y);
    }

    static double radians(double degrees) {
        return -Math.toRadians(finite(degrees));
    }

    static float degrees(double radians) {
        return (float) (0 - Math.toDegrees(radians));
    }

    /** One NaN would spread to every body that touches another, far from its cause. */
    static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("Physics takes finite numbers, not " + value + ".");
        }
        return value;
    }

    static float positive(String what, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("The " + what + " must be above 0, not " + value + ".");
        }
        return value;
    }

    static float notNegative(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("The " + what + " must be 0 or more, not " + value + ".");
        }
        return value;
    }
}
