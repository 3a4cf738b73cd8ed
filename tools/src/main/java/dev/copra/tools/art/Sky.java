package dev.copra.tools.art;

import static dev.copra.tools.art.Canvas.color;
import static dev.copra.tools.art.Canvas.oval;

import java.awt.image.BufferedImage;
import java.util.Random;

/** The shooter's backdrop: a nebula dark enough for sprites and text to stand out. */
final class Sky {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 640;
    private static final int GRID = 64;

    private final Random random = new Random(11);
    private final double[] lattice = random.doubles(GRID * GRID).toArray();

    BufferedImage draw() {
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                canvas.image.setRGB(x, y, nebula(x / (double) HEIGHT, y / (double) HEIGHT));
            }
        }
        for (int i = 0; i < 420; i++) {
            double x = (random.nextDouble() - 0.5) * WIDTH;
            double y = (random.nextDouble() - 0.5) * HEIGHT;
            double radius = 0.45 + random.nextDouble() * 0.5;
            canvas.fill(oval(x, y, radius, radius), color(0xdce8ff, 0.15 + random.nextDouble() * 0.5));
            if (i % 35 == 0) {
                canvas.glow(x, y, 7, 0x9cc4ff, 0.35);
            }
        }
        BufferedImage opaque = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(canvas.image, 0, 0, null);
        return opaque;
    }

    private int nebula(double x, double y) {
        // Clouds looked up through other clouds curl into wisps.
        double u = x + 0.4 * (clouds(x * 2.5 + 9, y * 2.5 + 3) - 0.5);
        double v = y + 0.4 * (clouds(x * 2.5 + 21, y * 2.5 + 17) - 0.5);
        double density = 2.1 * StrictMath.pow(clouds(u * 4 + 5, v * 4 + 30), 1.8);
        double violet = density * (patch(u - 0.25, v - 0.72, 0.5) + 0.45 * patch(u - 0.8, v - 0.45, 0.4));
        double rose = density * density * patch(u - 0.2, v - 0.68, 0.26);
        double teal = density * patch(u - 1.25, v - 0.26, 0.42);
        return 0xff000000
                | channel(7 + 58 * violet + 90 * rose + 4 * teal) << 16
                | channel(9 + 18 * violet + 24 * rose + 74 * teal) << 8
                | channel(27 + 88 * violet + 20 * rose + 100 * teal);
    }

    private static double patch(double dx, double dy, double radius) {
        return StrictMath.exp(-(dx * dx + dy * dy) / (radius * radius));
    }

    private static int channel(double value) {
        return (int) Math.min(255, Math.round(value));
    }

    /** Returns layered noise from 0 to 1. */
    private double clouds(double x, double y) {
        double sum = 0;
        double weight = 0.46;
        for (int scale = 1; scale <= 32; scale *= 2) {
            sum += weight * noise((0.8 * x + 0.6 * y) * scale + 0.37 * scale, (0.8 * y - 0.6 * x) * scale);
            weight *= 0.55;
        }
        return sum;
    }

    private double noise(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double upper = ease(at(column, row), at(column + 1, row), x - column);
        double lower = ease(at(column, row + 1), at(column + 1, row + 1), x - column);
        return ease(upper, lower, y - row);
    }

    private double at(int column, int row) {
        return lattice[Math.floorMod(row, GRID) * GRID + Math.floorMod(column, GRID)];
    }

    private static double ease(double from, double to, double t) {
        return from + (to - from) * t * t * (3 - 2 * t);
    }
}
