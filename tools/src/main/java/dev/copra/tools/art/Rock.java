package dev.copra.tools.art;

import static dev.copra.tools.art.Canvas.color;
import static dev.copra.tools.art.Canvas.fade;
import static dev.copra.tools.art.Canvas.line;
import static dev.copra.tools.art.Canvas.oval;
import static dev.copra.tools.art.Canvas.polygon;
import static dev.copra.tools.art.Canvas.within;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** An asteroid: a cratered face inside a ring of facets. */
final class Rock {
    private static final int CORNERS = 11;

    private Rock() {}

    static BufferedImage draw(int size, long seed, int light, int dark) {
        Canvas canvas = new Canvas(size, size);
        Random random = new Random(seed);
        double radius = size / 2.0 - 2;
        Point2D[] outer = new Point2D[CORNERS];
        Point2D[] inner = new Point2D[CORNERS];
        for (int i = 0; i < CORNERS; i++) {
            double angle = 2 * Math.PI * (i + random.nextDouble() * 0.55) / CORNERS;
            double reach = radius * (0.79 + random.nextDouble() * 0.21);
            outer[i] = polar(angle, reach);
            Point2D top = polar(angle, reach * (0.68 + random.nextDouble() * 0.12));
            inner[i] = new Point2D.Double(top.getX() - radius * 0.06, top.getY() - radius * 0.07);
        }
        Shape body = through(outer);
        canvas.stroke(body, 4, new Color(0x141833));
        canvas.fill(body, fade(-radius * 0.7, -radius * 0.7, light, radius * 0.8, radius * 0.8, dark));
        for (int i = 0; i < CORNERS; i++) {
            int next = (i + 1) % CORNERS;
            // Light comes from the top left.
            double lit = (outer[next].getX() - outer[i].getX() - outer[next].getY() + outer[i].getY())
                    / (Math.sqrt(2) * outer[i].distance(outer[next]));
            Color shade = lit > 0 ? color(0xfff3e6, 0.06 + lit * 0.32) : color(0x1a1440, 0.12 - lit * 0.34);
            canvas.fill(through(outer[i], outer[next], inner[next], inner[i]), shade);
        }
        canvas.fill(within(line(body, 2.5), body), color(0xbfe6ff, 0.22));
        double angle = random.nextDouble() * 2 * Math.PI;
        for (double share : new double[] {0.2, 0.09, 0.14, 0.07}) {
            Point2D at = polar(angle, radius * (0.43 - share * 0.7));
            drawCrater(canvas, at.getX() - radius * 0.06, at.getY() - radius * 0.07, radius * share);
            angle += 1.4 + random.nextDouble() * 0.35;
        }
        return canvas.image;
    }

    private static void drawCrater(Canvas canvas, double x, double y, double radius) {
        Shape pit = oval(x, y, radius, radius);
        canvas.fill(oval(x + 0.7, y + 0.9, radius + 0.5, radius + 0.5), color(0xfff3e6, 0.3));
        canvas.fill(pit, color(0x241a45, 0.6));
        canvas.fill(within(oval(x + radius * 0.3, y + radius * 0.35, radius, radius), pit), color(0xd8c8d8, 0.22));
    }

    private static Point2D polar(double angle, double distance) {
        return new Point2D.Double(distance * StrictMath.cos(angle), distance * StrictMath.sin(angle));
    }

    private static Shape through(Point2D... corners) {
        double[] xy = new double[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            xy[2 * i] = corners[i].getX();
            xy[2 * i + 1] = corners[i].getY();
        }
        return polygon(xy);
    }
}
