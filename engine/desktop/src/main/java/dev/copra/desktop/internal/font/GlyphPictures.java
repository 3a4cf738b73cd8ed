package dev.copra.desktop.internal.font;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.freetype.FreeType.FT_Done_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Glyph_StrokeBorder;
import static org.lwjgl.util.freetype.FreeType.FT_Glyph_To_Bitmap;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_NORMAL;
import static org.lwjgl.util.freetype.FreeType.FT_Render_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_STROKER_LINECAP_ROUND;
import static org.lwjgl.util.freetype.FreeType.FT_STROKER_LINEJOIN_ROUND;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_Done;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_New;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_Set;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace.GlyphImage;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Glyph;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** Rasterises the glyph that FreeType has just loaded. */
final class GlyphPictures {
    private GlyphPictures() {}

    static @Nullable GlyphImage fill(FT_GlyphSlot slot) {
        check(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL));
        return toImage(slot.bitmap(), slot.bitmap_left(), slot.bitmap_top());
    }

    /** Draws the glyph with all that lies within so many pixels of it. */
    static @Nullable GlyphImage grow(long library, FT_GlyphSlot slot, float thickness) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer stroker = stack.callocPointer(1);
            PointerBuffer glyph = stack.callocPointer(1);
            try {
                check(FT_Stroker_New(library, stroker));
                FT_Stroker_Set(
                        stroker.get(0),
                        Math.round(thickness * 64),
                        FT_STROKER_LINECAP_ROUND,
                        FT_STROKER_LINEJOIN_ROUND,
                        0);
                check(FT_Get_Glyph(slot, glyph));
                check(FT_Glyph_StrokeBorder(glyph, stroker.get(0), false, true));
                check(FT_Glyph_To_Bitmap(glyph, FT_RENDER_MODE_NORMAL, null, true));
                FT_BitmapGlyph drawn = FT_BitmapGlyph.create(glyph.get(0));
                return toImage(drawn.bitmap(), drawn.left(), drawn.top());
            } finally {
                if (glyph.get(0) != 0) {
                    FT_Done_Glyph(FT_Glyph.create(glyph.get(0)));
                }
                if (stroker.get(0) != 0) {
                    FT_Stroker_Done(stroker.get(0));
                }
            }
        }
    }

    private static @Nullable GlyphImage toImage(FT_Bitmap bitmap, int left, int top) {
        int width = bitmap.width();
        int height = bitmap.rows();
        if (width == 0 || height == 0) {
            return null;
        }
        int pitch = bitmap.pitch();
        ByteBuffer coverage = requireNonNull(bitmap.buffer(pitch * height));
        ByteBuffer rgba = ByteBuffer.allocate(width * height * 4);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                rgba.putInt(0xffffff00 | Byte.toUnsignedInt(coverage.get(y * pitch + x)));
            }
        }
        return new GlyphImage(new Image(width, height, rgba.flip()), left, top);
    }

    private static void check(int error) {
        if (error != 0) {
            throw new IllegalArgumentException(
                    "A glyph cannot be drawn (FreeType error " + error + "). Use a smaller size or another font.");
        }
    }
}
