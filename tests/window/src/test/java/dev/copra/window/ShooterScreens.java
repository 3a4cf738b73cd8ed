package dev.copra.window;

import dev.copra.math.Vec2;
import java.awt.Rectangle;
import java.util.function.Predicate;

/** How a person tells the shooter's screens apart, in a window of some size. */
final class ShooterScreens {
    private static final int GOLD = 0xffd25a;

    final Predicate<Picture> paused;
    final Predicate<Picture> gameOver;
    final Predicate<Picture> playing;

    private final int width;
    private final int height;

    ShooterScreens(int width, int height) {
        this.width = width;
        this.height = height;
        paused = text("Paused", 72, Picture.WHITE, 450);
        gameOver = text("Game over", 72, Picture.WHITE, 450);
        // The pause button's bars are white only while no dialog dims them.
        float scale = Math.min(width / 960f, height / 640f);
        int x = Math.round(width / 2f + 440 * scale);
        int y = Math.round(height / 2f - 282 * scale);
        playing = picture -> picture.count(new Rectangle(x - 10, y - 10, 20, 20), c -> c == Picture.WHITE) > 40;
    }

    Predicate<Picture> title(int best) {
        return text("ROCKFALL", 96, Picture.WHITE, 530).and(text("Best " + best, 32, GOLD, 450));
    }

    Predicate<Picture> playingWithBest(int best) {
        return playing.and(text("Best " + best, 22, GOLD, 602));
    }

    /** Tells, in a window of the design's size, whether the ship's red fins and nose are in an area. */
    static boolean hasShip(Picture picture, Rectangle area) {
        return picture.count(area, c -> (c >> 16) > 190 && (c >> 8 & 0xff) < 110 && (c & 0xff) < 120) > 150;
    }

    private Lettering text(String text, float size, int color, float y) {
        return new Lettering(text, size, color, new Vec2(480, y), width, height);
    }
}
