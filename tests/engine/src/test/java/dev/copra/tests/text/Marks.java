package dev.copra.tests.text;

import dev.copra.scene.Scene;
import dev.copra.testing.Screenshot;
import dev.copra.text.Label;

/** The box around the pixels of one colour, from the bottom left; right and top lie just outside. */
record Marks(int left, int bottom, int right, int top) {
    static final int WHITE = 0xffffffff;

    static Marks of(Screenshot shot, int rgba) {
        Marks box = new Marks(shot.width(), shot.height(), 0, 0);
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                if (shot.image().getPixel(x, shot.height() - 1 - y) == rgba) {
                    box = new Marks(Math.min(box.left, x), Math.min(box.bottom, y), Math.max(box.right, x + 1), y + 1);
                }
            }
        }
        return box;
    }

    /** Adds a label with its bottom left corner at (20, 20). */
    static <L extends Label> L put(Scene scene, L label) {
        label.setAnchorPoint(0, 0);
        label.setPosition(20, 20);
        scene.addChild(label);
        return label;
    }

    Marks moved(int x, int y) {
        return new Marks(left + x, bottom + y, right + x, top + y);
    }

    Marks grown(int by) {
        return new Marks(left - by, bottom - by, right + by, top + by);
    }
}
