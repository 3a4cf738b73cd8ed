package dev.copra.android.internal.font;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace.GlyphImage;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stretch of text that is drawn as one glyph: a letter with its accents, a ligature, or a word that is joined. */
record Piece(String text, boolean rightToLeft) {
    /** Draws it with a paint whose stroke reaches so far past the outline, or returns null if it has no ink. */
    @Nullable
    GlyphImage draw(Paint paint, float reach) {
        Rect box = new Rect();
        paint.getTextBounds(text, 0, text.length(), box);
        // The bounds are those of a bracket that is not yet mirrored.
        int margin = (int) Math.ceil(reach + (rightToLeft ? paint.getTextSize() / 4 : 0)) + 2;
        box.inset(-margin, -margin);
        if (Math.max(box.width(), box.height()) > Image.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is too large to draw at " + paint.getTextSize() + " pixels. Use a smaller size.");
        }
        Bitmap bitmap = Bitmap.createBitmap(box.width(), box.height(), Bitmap.Config.ARGB_8888);
        new Canvas(bitmap)
                .drawTextRun(text, 0, text.length(), 0, text.length(), -box.left, -box.top, rightToLeft, paint);
        int[] argb = new int[box.width() * box.height()];
        bitmap.getPixels(argb, 0, box.width(), 0, 0, box.width(), box.height());
        bitmap.recycle();
        return trimmed(argb, box);
    }

    /** Keeps the colours, which are white but for an emoji's. */
    private static @Nullable GlyphImage trimmed(int[] argb, Rect box) {
        int stride = box.width();
        int left = stride;
        int right = 0;
        int top = box.height();
        int bottom = 0;
        for (int i = 0; i < argb.length; i++) {
            if (argb[i] >>> 24 != 0) {
                left = Math.min(left, i % stride);
                right = Math.max(right, i % stride + 1);
                top = Math.min(top, i / stride);
                bottom = i / stride + 1;
            }
        }
        if (bottom == 0) {
            return null;
        }
        ByteBuffer rgba = ByteBuffer.allocate((right - left) * (bottom - top) * 4);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                rgba.putInt(Integer.rotateLeft(argb[y * stride + x], 8));
            }
        }
        return new GlyphImage(new Image(right - left, bottom - top, rgba.flip()), box.left + left, -(box.top + top));
    }
}
