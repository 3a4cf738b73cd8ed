package dev.copra.render.internal;

import dev.copra.asset.AssetException;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;

/** Copies textures to their pages, premultiplied, through a buffer of bounded size. */
final class TextureUploader {
    private final ByteBuffer strip = ByteBuffer.allocateDirect(32 * Image.MAX_SIDE);

    void upload(Gl gl, Placement placement) {
        Page page = placement.page;
        if (page.texture == 0) {
            allocate(gl, page, placement.texture);
        }
        gl.bindTexture(Gl.TEXTURE_2D, page.texture);
        Image image = placement.texture.takePixels();
        ByteBuffer pixels = image.getData();
        int border = placement.border;
        int width = image.getWidth() + 2 * border;
        int height = image.getHeight() + 2 * border;
        int rowsInStrip = strip.capacity() / (width * 4);
        for (int top = 0; top < height; top += rowsInStrip) {
            int rows = Math.min(rowsInStrip, height - top);
            strip.clear();
            for (int row = top; row < top + rows; row++) {
                int rowStart = clamp(row - border, image.getHeight()) * image.getWidth();
                for (int column = 0; column < width; column++) {
                    int pixel = rowStart + clamp(column - border, image.getWidth());
                    strip.putInt(Rgba.premultiply(pixels.getInt(pixel * 4)));
                }
            }
            strip.flip();
            int y = placement.spot.y() + top;
            gl.texSubImage2D(Gl.TEXTURE_2D, 0, placement.spot.x(), y, width, rows, Gl.RGBA, Gl.UNSIGNED_BYTE, strip);
        }
        if (page.sampling.mipmapped()) {
            gl.generateMipmap(Gl.TEXTURE_2D);
        }
    }

    private static int clamp(int index, int length) {
        return Math.max(0, Math.min(index, length - 1));
    }

    private static void allocate(Gl gl, Page page, Texture first) {
        int limit = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
        if (Math.max(page.width, page.height) > limit) {
            throw new AssetException("Cannot draw " + first + ": this graphics card takes textures of up to " + limit
                    + " pixels a side. Scale the image down or cut it into pieces.");
        }
        page.texture = gl.genTexture();
        gl.bindTexture(Gl.TEXTURE_2D, page.texture);
        gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGBA8, page.width, page.height, Gl.RGBA, Gl.UNSIGNED_BYTE);
        page.sampling.apply(gl);
    }
}
