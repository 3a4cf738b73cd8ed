package dev.copra.platform;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import java.nio.ByteBuffer;

/** An immutable picture in main memory: four bytes a pixel (red, green, blue, straight alpha), top row first. */
@Scriptable(value = "cc", properties = false)
public final class Image {
    /** The longest side that an image may have, in pixels. */
    public static final int MAX_SIDE = 8192;

    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Copies {@code width * height * 4} bytes from the buffer's position, which is left as it is. */
    @Hidden
    public Image(int width, int height, ByteBuffer rgba) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "An image's sides must be from 1 to " + MAX_SIDE + " pixels, not " + width + "x" + height + ".");
        }
        if (rgba.remaining() != width * height * 4) {
            throw new IllegalArgumentException("An image of " + width + "x" + height + " pixels takes "
                    + width * height * 4 + " bytes, not " + rgba.remaining() + ".");
        }
        this.width = width;
        this.height = height;
        this.rgba = new byte[rgba.remaining()];
        rgba.duplicate().get(this.rgba);
    }

    /** Returns the width in pixels. */
    public int getWidth() {
        return width;
    }

    /** Returns the height in pixels. */
    public int getHeight() {
        return height;
    }

    /** Returns a pixel as {@code 0xRRGGBBAA}, counting from the top left. */
    public int getPixel(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException(
                    "(" + x + ", " + y + ") is outside an image of " + width + "x" + height + " pixels.");
        }
        int at = (y * width + x) * 4;
        return rgba[at] << 24 | (rgba[at + 1] & 0xff) << 16 | (rgba[at + 2] & 0xff) << 8 | (rgba[at + 3] & 0xff);
    }

    /** Returns a read-only view of the bytes. */
    @Hidden
    public ByteBuffer getData() {
        return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
    }
}
