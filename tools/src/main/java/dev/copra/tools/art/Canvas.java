package dev.copra.tools.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** A transparent picture to paint on, with the origin at its centre and y pointing down. */
final class Canvas {
    final BufferedImage image;
    final Graphics2D graphics;

    Canvas(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(width / 2.0, height / 2.0);
    }

    void fill(Shape shape, Paint paint) {
        graphics.setPaint(paint);
        graphics.fill(shape);
    }

    void stroke(Shape shape, double width, Paint paint) {
        fill(line(shape, width), paint);
    }

    static Shape line(Shape shape, double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shape);
    }

    /** Paints a round light that fades to nothing at its radius. */
    void glow(double x, double y, double radius, int rgb, double alpha) {
        float[] stops = {0, 0.3f, 0.65f, 1};
        Color[] colors = {color(rgb, alpha), color(rgb, alpha * 0.62), color(rgb, alpha * 0.16), color(rgb, 0)};
        fill(oval(x, y, radius, radius), new RadialGradientPaint((float) x, (float) y, (float) radius, stops, colors));
    }

    static Color color(int rgb, double alpha) {
        return new Color((int) Math.round(alpha * 255) << 24 | rgb, true);
    }

    static Paint fade(double x1, double y1, int from, double x2, double y2, int to) {
        return new GradientPaint((float) x1, (float) y1, new Color(from), (float) x2, (float) y2, new Color(to));
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Path2D polygon(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** Returns a closed shape from a start and then a control point and an end for each curve. */
    static Path2D curves(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 4) {
            path.quadTo(xy[i], xy[i + 1], xy[i + 2], xy[i + 3]);
        }
        path.closePath();
        return path;
    }

    static Shape within(Shape shape, Shape limit) {
        Area area = new Area(shape);
        area.intersect(new Area(limit));
        return area;
    }
}
