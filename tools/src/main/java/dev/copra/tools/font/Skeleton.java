package dev.copra.tools.font;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The centre lines of a glyph, in the notation that glyphs.txt describes, and the ink that a pen leaves on them. */
final class Skeleton {
    private static final double PEN_HEIGHT = 80;

    /** Upright strokes must be a little thicker than level ones to look the same. */
    private static final double PEN_STRETCH = 1.1;

    private static final double DOT_SIZE = 1.36;

    /** Above 1, bowls are fuller than ellipses. */
    private static final double FULLNESS = 1.04;

    private record Stroke(Shape line, double pen) {}

    private final List<Stroke> strokes = new ArrayList<>();
    private final Map<String, Double> anchors = new HashMap<>();
    private double pen = 1;

    Skeleton(String source, Map<Integer, Skeleton> earlier) {
        for (String stroke : source.split("\\|", -1)) {
            if (!stroke.isBlank()) {
                read(List.of(stroke.strip().split(" +", -1)), earlier);
            }
        }
    }

    static int codePoint(String name) {
        return name.startsWith("U+") ? Integer.parseInt(name.substring(2), 16) : name.codePointAt(0);
    }

    /** Returns the x at which accents of a kind attach. */
    double anchor(String kind, double otherwise) {
        return anchors.getOrDefault(kind, otherwise);
    }

    /** Returns the ink, standing on y = 0. */
    Area ink() {
        Area ink = new Area();
        AffineTransform narrow = AffineTransform.getScaleInstance(1 / PEN_STRETCH, 1);
        for (Stroke stroke : strokes) {
            Shape line = narrow.createTransformedShape(stroke.line());
            double size = PEN_HEIGHT * stroke.pen();
            var bounds = line.getBounds2D();
            if (bounds.getWidth() == 0 && bounds.getHeight() == 0) {
                double height = size * DOT_SIZE;
                double width = height / PEN_STRETCH;
                ink.add(new Area(
                        new Ellipse2D.Double(bounds.getX() - width / 2, bounds.getY() - height / 2, width, height)));
            } else {
                var round = new BasicStroke((float) size, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
                ink.add(new Area(round.createStrokedShape(line)));
            }
        }
        ink.transform(new AffineTransform(PEN_STRETCH, 0, 0, 1, 0, PEN_HEIGHT / 2));
        return ink;
    }

    private void read(List<String> words, Map<Integer, Skeleton> earlier) {
        String first = words.get(0);
        if (first.startsWith("pen=")) {
            pen = Double.parseDouble(first.substring("pen=".length()));
            read(words.subList(1, words.size()), earlier);
            return;
        }
        switch (first) {
            case "above", "below", "tail" -> anchors.put(first, Double.valueOf(words.get(1)));
            case "dot" -> strokes.add(new Stroke(trace(List.of(words.get(1), words.get(1))), pen));
            case "use" -> {
                Skeleton other = earlier.get(codePoint(words.get(1)));
                if (other == null) {
                    throw new IllegalArgumentException(words.get(1) + " is used before it is drawn");
                }
                Point2D at = point(words.get(2));
                double scale = words.size() > 3 ? Double.parseDouble(words.get(3)) : 1;
                var place = new AffineTransform(scale, 0, 0, scale, at.getX(), at.getY());
                for (Stroke stroke : other.strokes) {
                    strokes.add(new Stroke(place.createTransformedShape(stroke.line()), stroke.pen() * pen));
                }
            }
            default -> strokes.add(new Stroke(trace(words), pen));
        }
    }

    private static Path2D trace(List<String> words) {
        Path2D path = new Path2D.Double();
        double heading = 0;
        for (String word : words) {
            String[] parts = word.split(">", -1);
            Point2D from = path.getCurrentPoint();
            Point2D to = point(parts[0]);
            double arrival = parts.length > 1 ? heading(parts[1]) : 0;
            if (from == null) {
                path.moveTo(to.getX(), to.getY());
            } else if (parts.length > 1) {
                curve(path, from, heading, to, arrival);
            } else {
                path.lineTo(to.getX(), to.getY());
                arrival = direction(from, to);
            }
            heading = arrival;
        }
        return path;
    }

    /** Adds the smooth curve between two points and headings, by John Hobby's rule. */
    private static void curve(Path2D path, Point2D from, double departure, Point2D to, double arrival) {
        double chord = direction(from, to);
        double length = from.distance(to) * FULLNESS;
        double lead = length * handle(departure - chord, chord - arrival);
        double trail = length * handle(chord - arrival, departure - chord);
        // Whole numbers keep level tangents exactly level, which spares Area from slivers.
        path.curveTo(
                Math.rint(from.getX() + lead * StrictMath.cos(departure)),
                Math.rint(from.getY() + lead * StrictMath.sin(departure)),
                Math.rint(to.getX() - trail * StrictMath.cos(arrival)),
                Math.rint(to.getY() - trail * StrictMath.sin(arrival)),
                to.getX(),
                to.getY());
    }

    private static double handle(double near, double far) {
        double sinNear = StrictMath.sin(near);
        double sinFar = StrictMath.sin(far);
        double cosNear = StrictMath.cos(near);
        double cosFar = StrictMath.cos(far);
        double skew = Math.sqrt(2) * (sinNear - sinFar / 16) * (sinFar - sinNear / 16) * (cosNear - cosFar);
        double golden = (Math.sqrt(5) - 1) / 2;
        return (2 + skew) / (3 * (1 + golden * cosNear + (1 - golden) * cosFar));
    }

    private static double direction(Point2D from, Point2D to) {
        return StrictMath.atan2(to.getY() - from.getY(), to.getX() - from.getX());
    }

    private static double heading(String word) {
        int quarter = List.of("e", "n", "w", "s").indexOf(word);
        return Math.toRadians(quarter >= 0 ? quarter * 90 : Double.parseDouble(word));
    }

    private static Point2D point(String word) {
        String[] parts = word.split(",", -1);
        return new Point2D.Double(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }
}
