package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color4B;
import dev.copra.platform.Image;
import dev.copra.testing.Screenshot;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/** What opaque images should look like on black, worked out without the engine. Pixels count from the bottom left. */
final class Painting {
    private record Coat(Image image, AffineTransform screenToImage) {}

    private final Deque<Coat> frontToBack = new ArrayDeque<>();

    Painting add(Image image, double x, double y) {
        return add(image, AffineTransform.getTranslateInstance(x, y));
    }

    Painting add(Image image, double x, double y, double width, double height) {
        return add(image, new AffineTransform(width / image.getWidth(), 0, 0, height / image.getHeight(), x, y));
    }

    Painting add(Image image, AffineTransform imageToScreen) {
        try {
            frontToBack.push(new Coat(image, imageToScreen.createInverse()));
            return this;
        } catch (NoninvertibleTransformException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Compares every pixel. */
    void assertIsExactly(Screenshot shot) {
        compare(shot, 0);
    }

    /** Compares all but the pixels so near a change of colour that filtering mixes them. */
    void assertIsAwayFromEdges(Screenshot shot) {
        compare(shot, 1.5);
    }

    static void assertNear(Color4B actual, double red, double green, double blue) {
        assertThat(new double[] {actual.r(), actual.g(), actual.b()})
                .containsExactly(new double[] {red, green, blue}, within(2.5));
    }

    private void compare(Screenshot shot, double margin) {
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                int expected = colorAt(x + 0.5, y + 0.5);
                int actual = shot.image().getPixel(x, shot.height() - 1 - y);
                if (differ(actual, expected) && isFlatAround(x + 0.5, y + 0.5, margin)) {
                    throw new AssertionError(String.format("(%d, %d) is #%08x, not #%08x", x, y, actual, expected));
                }
            }
        }
    }

    static boolean differ(int first, int second) {
        return first != second
                && IntStream.of(8, 16, 24)
                        .anyMatch(shift -> Math.abs((first >>> shift & 0xff) - (second >>> shift & 0xff)) > 2);
    }

    private boolean isFlatAround(double x, double y, double margin) {
        return IntStream.range(0, 9)
                .allMatch(i ->
                        colorAt(x + (i % 3 - 1) * margin, y + Math.floorDiv(i - 3, 3) * margin) == colorAt(x, y));
    }

    private int colorAt(double x, double y) {
        Point2D.Double at = new Point2D.Double();
        for (Coat coat : frontToBack) {
            at.setLocation(x, y);
            coat.screenToImage().transform(at, at);
            Image image = coat.image();
            if (at.x >= 0 && at.y >= 0 && at.x < image.getWidth() && at.y < image.getHeight()) {
                return image.getPixel((int) at.x, image.getHeight() - 1 - (int) at.y);
            }
        }
        return Art.BLACK;
    }
}
