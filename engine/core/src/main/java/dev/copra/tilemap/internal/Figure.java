package dev.copra.tilemap.internal;

import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.tilemap.TMXObject.Shape;
import dev.copra.tilemap.internal.MapData.ObjectData;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an object lies. As in Tiled, it is projected into the view, with y downwards, and turned there about its origin.
 * A placement then takes the view to a node's space.
 *
 * @param box the object's box before it is turned
 */
public record Figure(Rect box, Vec2 origin, float rotation, List<Vec2> points, Rect bounds) {
    private static final int QUARTER_CIRCLE = 8;

    public static Figure ofShape(ObjectData object, AffineTransform projection, AffineTransform placement) {
        Rect box = object.box();
        List<Vec2> outline = new ArrayList<>();
        if (object.shape() == Shape.POLYGON || object.shape() == Shape.POLYLINE || object.shape() == Shape.POINT) {
            Vec2 origin = box.origin();
            box = new Rect(box.x(), box.y(), 0, 0);
            (object.shape() == Shape.POINT || object.points().isEmpty() ? List.of(Vec2.ZERO) : object.points())
                    .forEach(point -> outline.add(origin.add(point)));
        } else if (object.shape() == Shape.ELLIPSE) {
            round(box, box.width() / 2, box.height() / 2, outline);
        } else if (object.shape() == Shape.CAPSULE) {
            float radius = Math.min(box.width(), box.height()) / 2;
            round(box, radius, radius, outline);
        } else {
            outline.addAll(corners(box));
        }
        return of(box, box.origin(), object.rotation(), outline, projection, placement);
    }

    /** A tile stays upright on any map, so its box and origin are given in the view. */
    public static Figure ofTile(Rect box, Vec2 origin, float degrees, AffineTransform placement) {
        return of(box, origin, degrees, corners(box), AffineTransform.IDENTITY, placement);
    }

    /** Returns a clockwise turn of the view about a point. */
    public static AffineTransform turn(Vec2 pivot, float degrees) {
        double angle = Math.toRadians(degrees);
        boolean square = degrees % 90 == 0;
        float cos = (float) (square ? Math.rint(Math.cos(angle)) : Math.cos(angle));
        float sin = (float) (square ? Math.rint(Math.sin(angle)) : Math.sin(angle));
        float x = pivot.x();
        float y = pivot.y();
        return new AffineTransform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y);
    }

    /** Counts the edges that a ray from the point crosses. */
    public boolean contains(Vec2 point) {
        boolean inside = false;
        Vec2 from = points.get(points.size() - 1);
        for (int i = 0; i < points.size(); i++) {
            Vec2 to = points.get(i);
            if ((from.y() > point.y()) != (to.y() > point.y())
                    && point.x() < from.x() + (to.x() - from.x()) * (point.y() - from.y()) / (to.y() - from.y())) {
                inside = !inside;
            }
            from = to;
        }
        return inside;
    }

    private static Figure of(
            Rect box,
            Vec2 origin,
            float degrees,
            List<Vec2> outline,
            AffineTransform projection,
            AffineTransform placement) {
        AffineTransform unturned = projection.concat(placement);
        AffineTransform whole =
                projection.concat(turn(projection.apply(origin), degrees)).concat(placement);
        List<Vec2> points = new ArrayList<>();
        Box bounds = new Box();
        for (Vec2 corner : outline) {
            Vec2 point = whole.apply(corner);
            points.add(point);
            bounds.add(point.x(), point.y(), point.x(), point.y());
        }
        // Turning y upwards is one mirroring; a flipped tile adds another.
        boolean mirrored = placement.a() * placement.d() > placement.b() * placement.c();
        return new Figure(
                unturned.apply(box),
                unturned.apply(origin),
                mirrored ? 0 - degrees : degrees,
                List.copyOf(points),
                bounds.toRect());
    }

    /** Anticlockwise on the screen, from the bottom left. */
    private static List<Vec2> corners(Rect box) {
        return List.of(
                new Vec2(box.x(), box.y() + box.height()),
                new Vec2(box.x() + box.width(), box.y() + box.height()),
                new Vec2(box.x() + box.width(), box.y()),
                box.origin());
    }

    /** Adds the outline of a box with rounded corners. */
    private static void round(Rect box, float radiusX, float radiusY, List<Vec2> outline) {
        for (int quarter = 0; quarter < 4; quarter++) {
            float straightX = (box.width() / 2 - radiusX) * (quarter == 0 || quarter == 3 ? 1 : -1);
            float straightY = (box.height() / 2 - radiusY) * (quarter < 2 ? 1 : -1);
            // Where no straight side follows, the next quarter starts with this one's last point.
            int last = (quarter % 2 == 0 ? straightX : straightY) == 0 ? QUARTER_CIRCLE - 1 : QUARTER_CIRCLE;
            for (int i = 0; i <= last; i++) {
                double angle = (quarter + (double) i / QUARTER_CIRCLE) * Math.PI / 2;
                outline.add(new Vec2((float) (box.getMidX() + straightX + radiusX * Math.cos(angle)), (float)
                        (box.getMidY() - straightY - radiusY * Math.sin(angle))));
            }
        }
    }
}
