package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads a picture: tells whether it has a certain text at a certain place, by that text drawn alone off screen. */
final class Lettering implements Predicate<Picture> {
    /** A star behind the letters can have their colour. */
    private static final int STRAY_PIXELS = 3;

    /** How much of the background may show through a pixel of a letter, of 255. */
    private static final int SHOW_THROUGH = 50;

    private final int color;
    private final List<Point> ink = new ArrayList<>();
    private final List<Point> paper = new ArrayList<>();

    /** Describes a label that is centred on a point of the shooter's design, in a frame of some size. */
    Lettering(String text, float size, int color, Vec2 middle, int width, int height) {
        this.color = color;
        try (TestGame game = TestGame.builder().size(width, height).open()) {
            game.director().getOpenGLView().setDesignResolutionSize(960, 640, ResolutionPolicy.SHOW_ALL);
            Label label = new Label(text, size);
            label.setPosition(middle);
            game.show(new Scene()).addChild(label);
            trace(game.screenshot());
        }
    }

    @Override
    public boolean test(Picture picture) {
        long strays = paper.stream()
                .filter(point -> picture.at(point.x, point.y) == color)
                .count();
        return strays <= STRAY_PIXELS && ink.stream().allMatch(point -> isInk(picture.at(point.x, point.y)));
    }

    private boolean isInk(int pixel) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((pixel >> shift & 0xff) - (color >> shift & 0xff)) <= SHOW_THROUGH);
    }

    private void trace(Screenshot alone) {
        for (int y = 0; y < alone.height(); y++) {
            for (int x = 0; x < alone.width(); x++) {
                if (alone.pixel(x, y).r() > 255 - SHOW_THROUGH) {
                    ink.add(new Point(x, y));
                }
            }
        }
        assertThat(ink).as("the solid pixels of the text").hasSizeGreaterThan(20);
        Rectangle box = new Rectangle(ink.get(0));
        ink.forEach(box::add);
        for (int y = box.y; y <= box.y + box.height; y++) {
            for (int x = box.x; x <= box.x + box.width; x++) {
                if (alone.pixel(x, y).r() == 0) {
                    paper.add(new Point(x, y));
                }
            }
        }
    }
}
