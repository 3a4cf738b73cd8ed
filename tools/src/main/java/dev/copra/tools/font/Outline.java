package dev.copra.tools.font;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** Closed contours as TrueType keeps them: lines and quadratic curves through whole-numbered points. */
record Outline(List<List<Point>> contours) {
    /** How far, in font units, a quadratic curve may stray from the cubic one that it replaces. */
    private static final double TOLERANCE = 0.9;

    record Point(int x, int y, boolean onCurve) {}

    static Outline of(Area ink) {
        List<List<Point>> contours = new ArrayList<>();
        List<Point> contour = new ArrayList<>();
        double[] c = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = ink.getPathIterator(null); !path.isDone(); path.next()) {
            int end = 0;
            switch (path.currentSegment(c)) {
                case PathIterator.SEG_CLOSE -> {
                    prune(contour);
                    if (contour.size() > 2) {
                        contours.add(contour);
                    }
                    contour = new ArrayList<>();
                    continue;
                }
                case PathIterator.SEG_CUBICTO -> {
                    addCubic(contour, new CubicCurve2D.Double(x, y, c[0], c[1], c[2], c[3], c[4], c[5]));
                    end = 4;
                }
                case PathIterator.SEG_QUADTO -> {
                    contour.add(point(c[0], c[1], false));
                    end = 2;
                }
                default -> {}
            }
            x = c[end];
            y = c[end + 1];
            contour.add(point(x, y, true));
        }
        return new Outline(contours);
    }

    List<Point> points() {
        return contours.stream().flatMap(List::stream).toList();
    }

    Rectangle bounds() {
        return points().stream()
                .map(point -> new Rectangle(point.x(), point.y(), 0, 0))
                .reduce(Rectangle::union)
                .orElseGet(Rectangle::new);
    }

    /** Adds a pair of quadratic curves that keep the cubic's tangents; the point between them is implied. */
    private static void addCubic(List<Point> contour, CubicCurve2D.Double c) {
        double twist =
                Point2D.distance(c.x2 - 3 * c.ctrlx2, c.y2 - 3 * c.ctrly2, c.x1 - 3 * c.ctrlx1, c.y1 - 3 * c.ctrly1);
        if (twist / 54 > TOLERANCE) {
            var first = new CubicCurve2D.Double();
            var second = new CubicCurve2D.Double();
            c.subdivide(first, second);
            addCubic(contour, first);
            contour.add(point(first.x2, first.y2, true));
            addCubic(contour, second);
        } else if (c.getFlatness() > TOLERANCE) {
            contour.add(point((c.x1 + 3 * c.ctrlx1) / 4, (c.y1 + 3 * c.ctrly1) / 4, false));
            contour.add(point((c.x2 + 3 * c.ctrlx2) / 4, (c.y2 + 3 * c.ctrly2) / 4, false));
        }
    }

    /** Drops the points that change nothing: repeats, and those along a straight line. */
    private static void prune(List<Point> contour) {
        for (int i = contour.size() - 1; i >= 0 && contour.size() > 2; i--) {
            Point before = contour.get(Math.floorMod(i - 1, contour.size()));
            Point point = contour.get(i);
            Point after = contour.get((i + 1) % contour.size());
            double detour = Line2D.ptSegDist(before.x(), before.y(), after.x(), after.y(), point.x(), point.y());
            if (before.onCurve() && (point.equals(before) || (after.onCurve() && detour < TOLERANCE))) {
                contour.remove(i);
            }
        }
    }

    private static Point point(double x, double y, boolean onCurve) {
        return new Point((int) Math.round(x), (int) Math.round(y), onCurve);
    }
}
