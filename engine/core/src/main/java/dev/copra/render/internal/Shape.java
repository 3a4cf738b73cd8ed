package dev.copra.render.internal;

import dev.copra.math.internal.Degrees;
import java.util.Arrays;

/** The layout of the floats that, with a position, place a node in its parent, and the matrix that they give. */
public final class Shape {
    public static final int ROTATION_X = 0;
    public static final int ROTATION_Y = 1;
    public static final int SCALE_X = 2;
    public static final int SCALE_Y = 3;
    public static final int SKEW_X = 4;
    public static final int SKEW_Y = 5;

    /** The anchor, in points. */
    public static final int PIVOT_X = 6;

    public static final int PIVOT_Y = 7;

    /** 1 if the position is that of the untransformed bottom-left corner, 0 if it is that of the anchor. */
    public static final int PLACED_BY_CORNER = 8;

    public static final int LENGTH = 9;

    private Shape() {}

    /** Writes the shape that changes nothing. */
    public static void reset(float[] shapes, int at) {
        Arrays.fill(shapes, at, at + LENGTH, 0);
        shapes[at + SCALE_X] = 1;
        shapes[at + SCALE_Y] = 1;
    }

    /** Returns what a field is in the shape that changes nothing. */
    public static float plain(int field) {
        return field == SCALE_X || field == SCALE_Y ? 1 : 0;
    }

    /** Returns whether a shape changes nothing, apart from its pivot. */
    public static boolean isPlain(float[] shapes, int at) {
        for (int field = 0; field < PIVOT_X; field++) {
            if (shapes[at + field] != plain(field)) {
                return false;
            }
        }
        return shapes[at + PLACED_BY_CORNER] == 0;
    }

    /** Writes a, b, c, d, tx and ty of the node-to-parent transform, for a position of zero. */
    public static void toMatrix(float[] shapes, int at, float[] matrix) {
        float a = shapes[at + SCALE_X];
        float b = 0;
        float c = 0;
        float d = shapes[at + SCALE_Y];
        float rotationX = shapes[at + ROTATION_X];
        float rotationY = shapes[at + ROTATION_Y];
        if (rotationX != 0 || rotationY != 0) {
            float sin = Degrees.sin(rotationY);
            float cos = Degrees.cos(rotationY);
            b = -sin * a;
            a *= cos;
            if (rotationX != rotationY) {
                sin = Degrees.sin(rotationX);
                cos = Degrees.cos(rotationX);
            }
            c = sin * d;
            d *= cos;
        }
        if (shapes[at + SKEW_X] != 0 || shapes[at + SKEW_Y] != 0) {
            float tanX = (float) Math.tan(Math.toRadians(shapes[at + SKEW_X]));
            float tanY = (float) Math.tan(Math.toRadians(shapes[at + SKEW_Y]));
            float skewedA = a + c * tanY;
            float skewedB = b + d * tanY;
            c += a * tanX;
            d += b * tanX;
            a = skewedA;
            b = skewedB;
        }
        float pivotX = shapes[at + PIVOT_X];
        float pivotY = shapes[at + PIVOT_Y];
        float corner = shapes[at + PLACED_BY_CORNER];
        matrix[0] = a;
        matrix[1] = b;
        matrix[2] = c;
        matrix[3] = d;
        matrix[4] = corner * pivotX - (a * pivotX + c * pivotY);
        matrix[5] = corner * pivotY - (b * pivotX + d * pivotY);
    }
}
