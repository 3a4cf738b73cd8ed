package dev.copra.android.internal;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.image.ImageFaults;
import dev.copra.platform.internal.image.ImageFile;
import dev.copra.platform.internal.image.Orientation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Reads and writes images with Android's codecs. Alpha stays straight, so faint pixels keep their colour. */
public final class BitmapCodec implements ImageCodec {
    @Override
    public Image decode(byte[] file) throws IOException {
        Orientation orientation = ImageFile.inspect(file);
        BitmapFactory.Options options = new BitmapFactory.Options();
        options.inPremultiplied = false;
        options.inScaled = false;
        Bitmap bitmap = BitmapFactory.decodeByteArray(file, 0, file.length, options);
        if (bitmap == null) {
            throw ImageFaults.damaged("Android's decoder refuses it");
        }
        int width = bitmap.getWidth();
        int height = bitmap.getHeight();
        ByteBuffer rgba = ByteBuffer.allocate(width * height * 4);
        IntBuffer pixels = rgba.asIntBuffer();
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            bitmap.getPixels(row, 0, width, 0, y, width, 1);
            for (int x = 0; x < width; x++) {
                row[x] = Integer.rotateLeft(row[x], 8);
            }
            pixels.put(row);
        }
        bitmap.recycle();
        return orientation.upright(width, height, rgba);
    }

    @Override
    public byte[] encodePng(Image image) {
        int width = image.getWidth();
        Bitmap bitmap = Bitmap.createBitmap(width, image.getHeight(), Bitmap.Config.ARGB_8888);
        bitmap.setPremultiplied(false);
        IntBuffer pixels = image.getData().asIntBuffer();
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            pixels.get(row);
            for (int x = 0; x < width; x++) {
                row[x] = Integer.rotateRight(row[x], 8);
            }
            bitmap.setPixels(row, 0, width, 0, y, width, 1);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        boolean written = bitmap.compress(Bitmap.CompressFormat.PNG, 100, png);
        bitmap.recycle();
        if (!written) {
            throw new IllegalStateException("Android could not encode a PNG.");
        }
        return png.toByteArray();
    }
}
