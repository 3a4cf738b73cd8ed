package dev.copra.tools.art;

import static dev.copra.tools.art.Canvas.color;
import static dev.copra.tools.art.Canvas.curves;
import static dev.copra.tools.art.Canvas.fade;
import static dev.copra.tools.art.Canvas.oval;
import static dev.copra.tools.art.Canvas.polygon;
import static dev.copra.tools.art.Canvas.within;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The shooter's ship, lights and controls, in white, coral and cyan. */
final class Sprites {
    private static final int INK = 0x141833;
    private static final int CYAN = 0x5fe3ff;
    private static final int WHITE = 0xffffff;

    private Sprites() {}

    static BufferedImage ship(int size) {
        Canvas canvas = new Canvas(size, size);
        canvas.graphics.scale(size / 72.0, size / 72.0);
        for (int side = 0; side < 2; side++) {
            Shape gun = new RoundRectangle2D.Double(27, -3, 5.5, 31, 5.5, 9);
            Shape wing = polygon(7, -10, 29, 12, 29, 23, 16, 20, 7, 24);
            canvas.stroke(wing, 3, new Color(INK));
            canvas.stroke(gun, 3, new Color(INK));
            canvas.fill(wing, fade(8, -4, 0xff9466, 24, 24, 0xe23d5b));
            canvas.fill(within(polygon(7, 16, 17, 15, 30, 19, 30, 26, 7, 26), wing), color(0x7a1843, 0.55));
            canvas.fill(within(polygon(18, 0, 22, 0, 22, 26, 18, 26), wing), color(0xfff3e0, 0.92));
            canvas.fill(gun, fade(27, 0, WHITE, 33, 0, 0x9aa9d1));
            canvas.fill(within(polygon(26, -4, 34, -4, 34, 3, 26, 3), gun), new Color(CYAN));
            canvas.graphics.scale(-1, 1);
        }
        Shape nozzle = polygon(-7, 24, 7, 24, 5.5, 33, -5.5, 33);
        canvas.stroke(nozzle, 3, new Color(INK));
        canvas.fill(nozzle, fade(-7, 0, 0x8792bd, 7, 0, 0x3e4670));
        Shape hull =
                curves(0, -33, 11, -22, 11.5, 6, 11.5, 20, 8, 27, 0, 29, -8, 27, -11.5, 20, -11.5, 6, -11, -22, 0, -33);
        canvas.stroke(hull, 3, new Color(INK));
        canvas.fill(hull, fade(-4, 0, WHITE, 12, 0, 0xaebbe0));
        canvas.fill(within(oval(0, -33, 14, 11), hull), fade(-4, 0, 0xff8a63, 6, 0, 0xe23d5b));
        Shape canopy = curves(0, -16, 6, -11, 5.5, 3, 0, 8, -5.5, 3, -6, -11, 0, -16);
        canvas.stroke(canopy, 2, new Color(INK));
        canvas.fill(canopy, fade(-2, -14, 0x9af3ff, 3, 6, 0x1f6fe0));
        canvas.fill(oval(-1.8, -6, 1.2, 4), color(WHITE, 0.8));
        canvas.fill(new RoundRectangle2D.Double(-1.5, 12, 3, 13, 3, 3), new Color(0xe94f5e));
        return canvas.image;
    }

    /** Points down, from the middle of its top edge. */
    static BufferedImage flame() {
        Canvas canvas = new Canvas(24, 44);
        canvas.glow(0, -10, 12, 0xff7a3c, 0.7);
        canvas.fill(teardrop(8, 22), new GradientPaint(0, -12, color(0xff9a3c, 1), 0, 22, color(0xff3d6e, 0.15)));
        canvas.fill(teardrop(5.5, 10), fade(0, -12, 0xffe680, 0, 10, 0xffa53c));
        canvas.fill(teardrop(3.2, -2), new Color(0xfffcea));
        return canvas.image;
    }

    private static Shape teardrop(double radius, double tip) {
        return curves(
                0,
                -21,
                radius,
                -21,
                radius,
                -13,
                radius,
                (tip - 13) / 2,
                0,
                tip,
                -radius,
                (tip - 13) / 2,
                -radius,
                -13,
                -radius,
                -21,
                0,
                -21);
    }

    static BufferedImage bullet() {
        Canvas canvas = new Canvas(16, 36);
        canvas.graphics.scale(1, 2.25);
        canvas.glow(0, 0, 8, 0x2fb8ff, 1);
        canvas.fill(oval(0, -0.5, 3.4, 6), color(CYAN, 0.95));
        canvas.fill(oval(0, -1.3, 1.8, 4.4), Color.WHITE);
        return canvas.image;
    }

    static BufferedImage star() {
        Canvas canvas = new Canvas(12, 12);
        canvas.glow(0, 0, 6, 0xdce8ff, 0.9);
        canvas.glow(0, 0, 3, WHITE, 1);
        return canvas.image;
    }

    static BufferedImage spark() {
        Canvas canvas = new Canvas(24, 24);
        canvas.glow(0, 0, 12, 0xffa53c, 0.95);
        canvas.fill(curves(0, -11, 1, -1, 11, 0, 1, 1, 0, 11, -1, 1, -11, 0, -1, -1, 0, -11), new Color(0xffe9a8));
        canvas.glow(0, 0, 5, WHITE, 1);
        return canvas.image;
    }

    static BufferedImage button() {
        return plate(280, 64).image;
    }

    static BufferedImage pause() {
        Canvas canvas = plate(44, 44);
        canvas.fill(new RoundRectangle2D.Double(-7, -8, 5, 16, 3, 3), Color.WHITE);
        canvas.fill(new RoundRectangle2D.Double(2, -8, 5, 16, 3, 3), Color.WHITE);
        return canvas.image;
    }

    /** A glowing pill, dark enough for white text. */
    private static Canvas plate(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        double top = 5 - height / 2.0;
        Shape pill =
                new RoundRectangle2D.Double(5 - width / 2.0, top, width - 10, height - 10, height - 10, height - 10);
        for (int spread = 9; spread > 2; spread -= 2) {
            canvas.stroke(pill, spread, color(CYAN, 0.07));
        }
        canvas.fill(pill, fade(0, top, 0x2f56b5, 0, -top, 0x1a2266));
        canvas.stroke(pill, 2, fade(0, top, 0x9af3ff, 0, -top, 0x3b9cf0));
        return canvas;
    }
}
