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
        Texture texture = placement.texture;
        boolean fresh = page.texture == 0;
        if (fresh) {
            allocate(gl, page, texture);
        }
        gl.bindTexture(Gl.TEXTURE_2D, page.texture);
        Image image = texture.takePixels();
        if (image != null) {
            copy(gl, image, placement);
        } else if (fresh) {
            clear(gl, page);
        }
        page.sampling.apply(gl);
        if (page.sampling.mipmapped()) {
            gl.generateMipmap(Gl.TEXTURE_2D);
        }
    }

    private void copy(Gl gl, Image image, Placement placement) {
        boolean premultiplied = placement.texture.isPaintable();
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
                    int rgba = pixels.getInt(pixel * 4);
                    strip.putInt(premultiplied ? rgba : Rgba.premultiply(rgba));
                }
            }
            strip.flip();
            int y = placement.spot.y() + top;
            gl.texSubImage2D(Gl.TEXTURE_2D, 0, placement.spot.x(), y, width, rows, Gl.RGBA, Gl.UNSIGNED_BYTE, strip);
        }
    }

    /** Clears by uploading, which unlike glClear does not depend on the masks of a draw in progress. */
    private void clear(Gl gl, Page page) {
        strip.clear();
        while (strip.hasRemaining()) {
            strip.putLong(0);
        }
        int rowsInStrip = strip.capacity() / (page.width * 4);
        for (int top = 0; top < page.height; top += rowsInStrip) {
            int rows = Math.min(rowsInStrip, page.height - top);
            strip.position(0);
            strip.limit(rows * page.width * 4);
            gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, top, page.width, rows, Gl.RGBA, Gl.UNSIGNED_BYTE, strip);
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
    }
}
