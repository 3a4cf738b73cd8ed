package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.Screenshot;

/** The box around the pixels that are not black, from the bottom left; right and top lie just outside. */
record Ink(int left, int bottom, int right, int top) {
    static Ink of(Screenshot shot) {
        return inRows(shot, 0, shot.height());
    }

    static Ink inRows(Screenshot shot, int fromY, int toY) {
        Ink ink = new Ink(shot.width(), toY, 0, fromY);
        for (int y = fromY; y < toY; y++) {
            for (int x = 0; x < shot.width(); x++) {
                if (shot.image().getPixel(x, shot.height() - 1 - y) != Art.BLACK) {
                    ink = new Ink(Math.min(ink.left, x), Math.min(ink.bottom, y), Math.max(ink.right, x + 1), y + 1);
                }
            }
        }
        assertThat(ink.width())
                .as("the ink's width in rows %d to %d", fromY, toY)
                .isPositive();
        return ink;
    }

    int width() {
        return right - left;
    }

    int height() {
        return top - bottom;
    }
}
