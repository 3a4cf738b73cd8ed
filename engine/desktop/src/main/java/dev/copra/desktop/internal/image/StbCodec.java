package dev.copra.desktop.internal.image;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.image.ImageFaults;
import dev.copra.platform.internal.image.ImageFile;
import dev.copra.platform.internal.image.Orientation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG and JPEG files and writes PNG files. */
public final class StbCodec implements ImageCodec {
    @Override
    public Image decode(byte[] file) throws IOException {
        Orientation orientation = ImageFile.inspect(file);
        Natives.load();
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(file).flip();
        int[] width = new int[1];
        int[] height = new int[1];
        ByteBuffer pixels;
        try {
            pixels = STBImage.stbi_load_from_memory(bytes, width, height, new int[1], 4);
        } finally {
            MemoryUtil.memFree(bytes);
        }
        if (pixels == null) {
            throw ImageFaults.damaged("the decoder says \"" + STBImage.stbi_failure_reason() + "\"");
        }
        try {
            return orientation.upright(width[0], height[0], pixels);
        } finally {
            STBImage.stbi_image_free(pixels);
        }
    }

    @Override
    public byte[] encodePng(Image image) {
        Natives.load();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ByteBuffer source = image.getData();
        ByteBuffer pixels = MemoryUtil.memAlloc(source.remaining()).put(source).flip();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            png.writeBytes(part);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, image.getWidth(), image.getHeight(), 4, pixels, 0)) {
                throw new OutOfMemoryError("No native memory is left to encode a PNG.");
            }
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return png.toByteArray();
    }
}
