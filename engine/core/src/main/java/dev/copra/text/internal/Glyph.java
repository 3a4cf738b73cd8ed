package dev.copra.text.internal;

import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A glyph's picture, with its place in pixels from the pen. Each is a small texture, so text batches with sprites. */
record Glyph(@Nullable Texture texture, int left, int top, int width, int height) {
    static final Glyph BLANK = new Glyph(null, 0, 0, 0, 0);

    /** Adds a clear border, which lets an edge that falls between two pixels fade out rather than be cut off. */
    static Glyph of(Image image, int left, int top, boolean pixelArt) {
        int width = image.getWidth() + 2;
        int height = image.getHeight() + 2;
        byte[] bordered = new byte[width * height * 4];
        ByteBuffer rows = image.getData();
        for (int y = 1; y < height - 1; y++) {
            rows.get(bordered, (y * width + 1) * 4, image.getWidth() * 4);
        }
        Texture2D texture = new Texture2D(new Image(width, height, ByteBuffer.wrap(bordered)));
        if (pixelArt) {
            texture.setAliasTexParameters();
        }
        return new Glyph(texture, left - 1, top + 1, width, height);
    }

    long bytes() {
        return 4L * width * height;
    }
}
