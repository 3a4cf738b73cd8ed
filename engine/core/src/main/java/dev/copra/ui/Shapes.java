package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.platform.Image;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The white, rounded pictures that the default look is tinted from. They are made once a game. */
final class Shapes {
    static final Color3B PANEL = new Color3B(38, 43, 56);
    static final Color3B TRACK = new Color3B(72, 79, 98);
    static final Color3B DIMMED = new Color3B(150, 155, 168);
    static final Color3B FOCUS = new Color3B(255, 208, 84);

    private static final int PIXELS_PER_POINT = 2;

    /** The side of the part that stretches, in pixels. */
    private static final int MIDDLE = 2;

    private record Outline(int radius, int stroke) {}

    private final Map<Outline, Texture2D> textures = new HashMap<>();

    /** Returns a colour moved towards white, or for a negative amount towards black. */
    static Color3B shade(Color3B color, float amount) {
        int goal = amount < 0 ? 0 : 255;
        float part = Math.abs(amount);
        return new Color3B(
                Math.round(color.r() + (goal - color.r()) * part),
                Math.round(color.g() + (goal - color.g()) * part),
                Math.round(color.b() + (goal - color.b()) * part));
    }

    /** Returns a filled box with round corners, placed by its bottom-left corner. */
    Scale9Sprite box(int radius) {
        return ring(radius, 0);
    }

    /** Returns the outline of such a box; with a stroke of 0 it is filled. */
    Scale9Sprite ring(int radius, int stroke) {
        Scale9Sprite sprite = new Scale9Sprite();
        sprite.setAnchorPoint(0, 0);
        shape(sprite, radius, stroke);
        return sprite;
    }

    /** Makes a sprite show such a box. */
    void shape(Scale9Sprite sprite, int radius, int stroke) {
        Texture2D texture = textures.computeIfAbsent(new Outline(radius, stroke), Shapes::paint);
        int cap = capOf(radius);
        sprite.initWithSpriteFrame(new SpriteFrame(texture, texture.getBounds()), new Rect(cap, cap, MIDDLE, MIDDLE));
        sprite.setScale9Enabled(true);
        sprite.setCapScale(1f / PIXELS_PER_POINT);
    }

    private static int capOf(int radius) {
        return radius * PIXELS_PER_POINT;
    }

    private static Texture2D paint(Outline outline) {
        int radius = capOf(outline.radius());
        int side = 2 * radius + MIDDLE;
        ByteBuffer pixels = ByteBuffer.allocate(side * side * 4);
        for (int at = 0; at < side * side; at++) {
            int row = at / side;
            double outside = Math.hypot(pastMiddle(at % side, side), pastMiddle(row, side)) - radius;
            double cover = coverage(outside);
            if (outline.stroke() > 0) {
                cover -= coverage(outside + outline.stroke() * PIXELS_PER_POINT);
            }
            pixels.putInt(at * 4, 0xffffff00 | (int) Math.round(cover * 255));
        }
        return new Texture2D(new Image(side, side, pixels));
    }

    private static double pastMiddle(int pixel, int side) {
        return Math.max(0, Math.abs(pixel + 0.5 - side / 2.0) - MIDDLE / 2.0);
    }

    private static double coverage(double outside) {
        return Math.max(0, Math.min(1, 0.5 - outside));
    }
}
