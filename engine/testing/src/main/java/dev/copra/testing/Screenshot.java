package dev.copra.testing;

import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import java.nio.file.Path;

/** What a {@link TestGame} showed at one moment. Immutable. */
public final class Screenshot {
    /** How far a channel may be off by default: graphics drivers round differently. */
    public static final int DEFAULT_TOLERANCE = 2;

    private final Image image;
    private final FrameMapping mapping;

    Screenshot(Image image, FrameMapping mapping) {
        this.image = image;
        this.mapping = mapping;
    }

    /** Returns the width in pixels. */
    public int width() {
        return image.getWidth();
    }

    /** Returns the height in pixels. */
    public int height() {
        return image.getHeight();
    }

    /** Returns the pixels. */
    public Image image() {
        return image;
    }

    /** Returns a pixel, counting from the top left as an image editor does. */
    public Color4B pixel(int x, int y) {
        return Color4B.fromRgba(image.getPixel(x, y));
    }

    /** Returns the colour at a point of the design, which counts from the bottom left as nodes do. */
    public Color4B colorAt(float x, float y) {
        Vec2 at = mapping.toFrame(x, y);
        // A point on the border between pixels belongs to the one above it and to its right.
        double column = Math.floor((double) at.x() * width() / mapping.frame().width());
        double row = Math.ceil((double) at.y() * height() / mapping.frame().height()) - 1;
        if (!(column >= 0 && column < width() && row >= 0 && row < height())) {
            throw new IndexOutOfBoundsException("The point (" + x + ", " + y + ") is off the screen.");
        }
        return pixel((int) column, (int) row);
    }

    /** Writes a PNG file, and any folders that it needs. */
    public void save(Path file) {
        References.write(image, file);
    }

    /** Compares with a reference PNG, within the {@link #DEFAULT_TOLERANCE}. */
    public void assertMatches(Path reference) {
        assertMatches(reference, DEFAULT_TOLERANCE, 0);
    }

    /** Compares with a reference PNG; no channel of any pixel may be off by more than the tolerance, of 255. */
    public void assertMatches(Path reference, int tolerance) {
        assertMatches(reference, tolerance, 0);
    }

    /**
     * Compares with a reference PNG, and lets a few pixels be off by more than the tolerance. With
     * {@code -Dcopra.updateScreenshots=true}, a reference that is missing or differs is written instead.
     *
     * @throws AssertionError that says where they differ, and where this picture and the difference have been written
     */
    public void assertMatches(Path reference, int tolerance, int strayPixels) {
        new References(System::getProperty).check(image, reference, tolerance, strayPixels);
    }

    /** Compares with another screenshot, as {@link #assertMatches(Path, int)} does with a file. */
    public void assertMatches(Screenshot expected, int tolerance) {
        new References(System::getProperty).check(image, expected.image, tolerance);
    }
}
