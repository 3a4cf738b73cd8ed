package dev.copra.math;

import dev.copra.annotations.Scriptable;

/** The mapping of (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
@Scriptable(value = "cc", properties = false)
public record AffineTransform(float a, float b, float c, float d, float tx, float ty) {
    /** The transform that changes nothing. */
    public static final AffineTransform IDENTITY = new AffineTransform(1, 0, 0, 1, 0, 0);

    /** Returns where a point lands. */
    public Vec2 apply(Vec2 point) {
        return new Vec2(a * point.x() + c * point.y() + tx, b * point.x() + d * point.y() + ty);
    }

    /** Returns the upright box around where a rectangle lands. */
    public Rect apply(Rect rect) {
        float widthX = a * rect.width();
        float widthY = b * rect.width();
        float heightX = c * rect.height();
        float heightY = d * rect.height();
        return new Rect(
                a * rect.x() + c * rect.y() + tx + Math.min(widthX, 0) + Math.min(heightX, 0),
                b * rect.x() + d * rect.y() + ty + Math.min(widthY, 0) + Math.min(heightY, 0),
                Math.abs(widthX) + Math.abs(heightX),
                Math.abs(widthY) + Math.abs(heightY));
    }

    /** Returns the transform that applies this one and then another. */
    public AffineTransform concat(AffineTransform next) {
        return new AffineTransform(
                a * next.a + b * next.c,
                a * next.b + b * next.d,
                c * next.a + d * next.c,
                c * next.b + d * next.d,
                tx * next.a + ty * next.c + next.tx,
                tx * next.b + ty * next.d + next.ty);
    }

    /** Returns the transform that undoes this one. Where none does, as at scale 0, its terms are not finite. */
    public AffineTransform invert() {
        float determinant = a * d - b * c;
        return new AffineTransform(
                d / determinant,
                -b / determinant,
                -c / determinant,
                a / determinant,
                (c * ty - d * tx) / determinant,
                (b * tx - a * ty) / determinant);
    }
}
