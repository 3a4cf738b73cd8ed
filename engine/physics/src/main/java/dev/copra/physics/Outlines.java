package dev.copra.physics;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.dyn4j.geometry.decompose.EarClipping;

/** Turns lists of points into the convex parts that dyn4j collides. */
final class Outlines {
    private static final int MAX_POLYGON_POINTS = 1000;

    private Outlines() {}

    static List<Vec2> corners(Size size, Vec2 centre) {
        float x = Units.positive("width of a box", size.width()) / 2;
        float y = Units.positive("height of a box", size.height()) / 2;
        return List.of(
                centre.add(new Vec2(-x, -y)),
                centre.add(new Vec2(x, -y)),
                centre.add(new Vec2(x, y)),
                centre.add(new Vec2(-x, y)));
    }

    /** Splits an outline, in either direction and maybe concave, into convex polygons. */
    static List<Vector2[]> split(List<Vec2> outline) {
        if (outline.size() > MAX_POLYGON_POINTS) {
            throw new IllegalArgumentException("A polygon may have " + MAX_POLYGON_POINTS + " points, not "
                    + outline.size() + ". Use an edge chain, or several polygons.");
        }
        Vector2[] points = Geometry.cleanse(distinct(outline, true));
        if (points.length < 3) {
            throw new IllegalArgumentException("A polygon needs three points that are not in a line: " + outline + ".");
        }
        refuseCrossing(points);
        List<Vector2[]> parts = new ArrayList<>();
        if (isConvex(points)) {
            parts.add(points);
        } else {
            for (Convex part : new EarClipping().decompose(points)) {
                parts.add(((Wound) part).getVertices());
            }
        }
        return parts;
    }

    static List<Convex> polygons(List<Vector2[]> parts, double scaleX, double scaleY) {
        List<Convex> polygons = new ArrayList<>();
        for (Vector2[] part : parts) {
            polygons.add(new Polygon(Geometry.cleanse(scaled(part, scaleX, scaleY))));
        }
        return polygons;
    }

    /** Returns the points in metres, less repeats. */
    static Vector2[] distinct(List<Vec2> outline, boolean closed) {
        List<Vector2> points = new ArrayList<>();
        for (Vec2 point : outline) {
            if (points.isEmpty() || !points.get(points.size() - 1).equals(Units.metres(point))) {
                points.add(Units.metres(point));
            }
        }
        if (closed && points.size() > 1 && points.get(0).equals(points.get(points.size() - 1))) {
            points.remove(points.size() - 1);
        }
        if (points.size() < 2) {
            throw new IllegalArgumentException("A shape needs at least two different points: " + outline + ".");
        }
        return points.toArray(new Vector2[0]);
    }

    static List<Convex> edges(Vector2[] line, boolean closed, double scaleX, double scaleY) {
        Vector2[] points = scaled(line, scaleX, scaleY);
        List<Convex> edges = new ArrayList<>();
        for (int i = 0; i < (closed ? points.length : points.length - 1); i++) {
            edges.add(new Segment(points[i].copy(), points[(i + 1) % points.length].copy()));
        }
        return edges;
    }

    private static Vector2[] scaled(Vector2[] points, double scaleX, double scaleY) {
        return Arrays.stream(points)
                .map(p -> new Vector2(p.x * scaleX, p.y * scaleY))
                .toArray(Vector2[]::new);
    }

    private static boolean isConvex(Vector2[] points) {
        int n = points.length;
        return IntStream.range(0, n)
                .allMatch(i -> points[i].to(points[(i + 1) % n]).cross(points[i].to(points[(i + 2) % n])) > 0);
    }

    private static void refuseCrossing(Vector2[] points) {
        int n = points.length;
        for (int i = 0; i < n; i++) {
            for (int j = i + 2; j < (i == 0 ? n - 1 : n); j++) {
                Vector2 at = Segment.getSegmentIntersection(points[i], points[i + 1], points[j], points[(j + 1) % n]);
                if (at != null) {
                    throw new IllegalArgumentException("The polygon crosses itself at " + Units.points(at)
                            + ". List its points in order around its outline.");
                }
            }
        }
    }
}
