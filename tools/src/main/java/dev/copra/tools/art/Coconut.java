package dev.copra.tools.art;

import static dev.copra.tools.art.Canvas.color;
import static dev.copra.tools.art.Canvas.curves;
import static dev.copra.tools.art.Canvas.fade;
import static dev.copra.tools.art.Canvas.line;
import static dev.copra.tools.art.Canvas.oval;
import static dev.copra.tools.art.Canvas.within;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.image.BufferedImage;
import java.util.Random;

/** The logo: a halved coconut. */
final class Coconut {
    private static final double RADIUS = 84;
    private static final double CUT_DEPTH = 46;

    private Coconut() {}

    static BufferedImage draw() {
        Canvas canvas = new Canvas(192, 192);
        canvas.graphics.rotate(-0.32);
        canvas.graphics.translate(0, -20);
        Shape cut = oval(0, 0, RADIUS, CUT_DEPTH);
        Area husk = new Area(new Arc2D.Double(-RADIUS, -96, 2 * RADIUS, 192, 180, 180, Arc2D.CHORD));
        husk.add(new Area(cut));
        canvas.stroke(husk, 7, new Color(0x38200f));
        canvas.fill(husk, fade(-60, 20, 0xb0713a, 55, 90, 0x5c3319));
        drawFibres(canvas, husk);
        canvas.fill(within(line(cut, 6), husk), new Color(0x4a2a14));
        canvas.fill(oval(0, 0, RADIUS - 2, CUT_DEPTH - 2), fade(-60, -30, 0xd9a468, 60, 40, 0xa86d38));
        canvas.fill(oval(0, -0.5, 75, 38.5), new Color(0x5c3319));
        canvas.fill(oval(0, -0.5, 73, 37), new Color(0xfffdf6));
        Shape hollow = oval(0, -1, 57, 26);
        canvas.fill(hollow, fade(-40, -20, 0xcdb996, 40, 20, 0xe9dcc2));
        canvas.fill(within(oval(9, 10, 54, 25), hollow), fade(-20, -10, 0xeadfc8, 30, 25, 0xf8f2e3));
        return canvas.image;
    }

    /** Draws tapering hairs that run from the cut towards the foot of the husk. */
    private static void drawFibres(Canvas canvas, Shape husk) {
        Random random = new Random(4);
        for (int i = 0; i < 70; i++) {
            double around = Math.PI * (i + random.nextDouble()) / 70;
            double from = 0.08 + random.nextDouble() * 0.75;
            double length = 0.2 + random.nextDouble() * 0.2;
            double[] start = onHusk(around, from);
            double[] middle = onHusk(around, from + length / 2);
            double[] end = onHusk(around, from + length);
            Shape hair = curves(
                    start[0],
                    start[1],
                    middle[0] - 2,
                    middle[1],
                    end[0],
                    end[1],
                    middle[0] + 2,
                    middle[1] + 1.5,
                    start[0],
                    start[1]);
            canvas.fill(within(hair, husk), i % 2 == 0 ? color(0x38200f, 0.5) : color(0xe8b678, 0.5));
        }
    }

    private static double[] onHusk(double around, double down) {
        double ring = StrictMath.cos(down);
        return new double[] {
            RADIUS * ring * StrictMath.cos(around),
            CUT_DEPTH * ring * StrictMath.sin(around) + 84 * StrictMath.sin(down)
        };
    }
}
