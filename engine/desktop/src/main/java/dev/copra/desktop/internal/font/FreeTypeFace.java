package dev.copra.desktop.internal.font;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Err_Unknown_File_Format;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Char_Index;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Kerning;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SFNT;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_KERNING_UNSCALED;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_BITMAP;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Sfnt_Table;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_LIGHT;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Char_Size;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;

/** A face with a FreeType library of its own, since a library must not be used by two threads at once. */
final class FreeTypeFace implements FontFace {
    /** The glyphs read on opening, to find damage early without walking the whole of a large font. */
    private static final int CHECKED_GLYPHS = 256;

    /** Light hinting moves outlines only up and down, so glyphs still fit their unhinted advances. */
    private static final int LOAD_TARGET_LIGHT = FT_RENDER_MODE_LIGHT << 16;

    /** Above this size hinting gains nothing, and true shapes scale more smoothly. */
    private static final float LARGEST_HINTED_SIZE = 48;

    private static final int MISSING_GLYPH = 0;

    private static final List<String> LAYOUT_TABLES = List.of("GSUB", "GPOS", "morx", "mort", "kerx");

    /** FreeType reads from it for as long as the face is open. */
    private final ByteBuffer file;

    /** Without them Latin text needs no shaper, which spares a game in the default font the loading of HarfBuzz. */
    private final boolean hasLayoutTables;

    private final long library;
    private final float unitsPerEm;
    private @Nullable FT_Face face;
    private @Nullable HarfBuzzShaper shaper;

    /** Opens one face of a file in a direct buffer. */
    FreeTypeFace(ByteBuffer file, int index) throws IOException {
        this.file = file;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            int error = FT_Init_FreeType(result);
            if (error != 0) {
                throw new IOException("FreeType could not start (error " + error + ")");
            }
            library = result.get(0);
            try {
                check(FT_New_Memory_Face(library, file, index, result));
                FT_Face opened = FT_Face.create(result.get(0));
                face = opened;
                checkUsable(opened);
                hasLayoutTables = LAYOUT_TABLES.stream().anyMatch(tag -> hasTable(opened, tag));
                unitsPerEm = Short.toUnsignedInt(opened.units_per_EM());
            } catch (IOException | RuntimeException e) {
                release();
                throw e;
            }
        }
    }

    private static void checkUsable(FT_Face face) throws IOException {
        if (!FT_IS_SCALABLE(face)) {
            throw new IOException(
                    face.num_fixed_sizes() > 0
                            ? "it holds only bitmaps; use a TrueType or OpenType font with outlines"
                            : "it is damaged (it has no outlines)");
        }
        if (!FT_IS_SFNT(face)) {
            throw new IOException("it is not a TrueType or OpenType font");
        }
        if (face.charmap() == null) {
            throw new IOException("it has no table of Unicode characters; use a Unicode font");
        }
        for (int glyph = 0; glyph < Math.min(face.num_glyphs(), CHECKED_GLYPHS); glyph++) {
            check(FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE));
        }
    }

    private static void check(int error) throws IOException {
        if (error == FT_Err_Unknown_File_Format) {
            throw new IOException("it is not a TrueType or OpenType font");
        }
        if (error != 0) {
            throw new IOException("it is damaged or is not a TrueType or OpenType font (FreeType error " + error + ")");
        }
    }

    @Override
    public float ascent() {
        return face().ascender() / unitsPerEm;
    }

    @Override
    public float lineHeight() {
        return face().height() / unitsPerEm;
    }

    @Override
    public int glyph(int codePoint) {
        return FT_Get_Char_Index(face(), codePoint);
    }

    @Override
    public float advance(int glyph) {
        FT_GlyphSlot slot = load(glyph, FT_LOAD_NO_SCALE);
        return slot == null ? 0 : (float) slot.metrics().horiAdvance() / unitsPerEm;
    }

    @Override
    public boolean standsAlone(char character) {
        return !hasLayoutTables || shaper().standsAlone(character, glyph(character));
    }

    @Override
    public float kerning(char left, char right) {
        if (hasLayoutTables) {
            return shaper().kerning(left, right);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_Vector kerning = FT_Vector.malloc(stack);
            int error = FT_Get_Kerning(face(), glyph(left), glyph(right), FT_KERNING_UNSCALED, kerning);
            return error == 0 ? (float) kerning.x() / unitsPerEm : 0;
        }
    }

    @Override
    public void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        shaper().shape(text, start, end, rightToLeft, ligatures, sink);
    }

    @Override
    public @Nullable GlyphImage render(int glyph, float pixelsPerEm) {
        FT_GlyphSlot slot = loadScaled(glyph, pixelsPerEm, 0);
        return slot == null ? null : GlyphPictures.fill(slot);
    }

    @Override
    public @Nullable GlyphImage renderOutline(int glyph, float pixelsPerEm, float thickness) {
        FT_GlyphSlot slot = loadScaled(glyph, pixelsPerEm, thickness);
        return slot == null ? null : GlyphPictures.grow(library, slot, thickness);
    }

    /** Returns null for a glyph without ink. */
    private @Nullable FT_GlyphSlot loadScaled(int glyph, float pixelsPerEm, float margin) {
        // FreeType takes sizes in 64ths of a pixel, and raises those below one pixel to one.
        if (!(pixelsPerEm > 0 && pixelsPerEm <= Image.MAX_SIDE)
                || FT_Set_Char_Size(face(), 0, Math.round(pixelsPerEm * 64), 72, 72) != 0) {
            throw new IllegalArgumentException("A font's size must be above 0 and at most " + Image.MAX_SIDE
                    + " pixels, not " + pixelsPerEm + ".");
        }
        int hinting = pixelsPerEm <= LARGEST_HINTED_SIZE ? LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
        FT_GlyphSlot slot = load(glyph, FT_LOAD_NO_BITMAP | hinting);
        if (slot == null || slot.outline().n_points() == 0) {
            return null;
        }
        // Loading has measured the bitmap, so one that is too large is refused before it is made.
        if (Math.max(slot.bitmap().width(), slot.bitmap().rows()) + 2 * margin > Image.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "Glyph " + glyph + " is too large to draw at " + pixelsPerEm + " pixels. Use a smaller size.");
        }
        return slot;
    }

    /** Loads a glyph, or in place of a damaged one the mark for missing characters, so that a game plays on. */
    private @Nullable FT_GlyphSlot load(int glyph, int flags) {
        FT_Face open = face();
        boolean loaded = FT_Load_Glyph(open, glyph, flags) == 0 || FT_Load_Glyph(open, MISSING_GLYPH, flags) == 0;
        return loaded ? open.glyph() : null;
    }

    private static boolean hasTable(FT_Face face, String tag) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int code = ByteBuffer.wrap(tag.getBytes(StandardCharsets.US_ASCII)).getInt();
            return FT_Load_Sfnt_Table(face, code, 0, null, stack.callocCLong(1)) == 0;
        }
    }

    private HarfBuzzShaper shaper() {
        FT_Face open = face();
        if (shaper == null) {
            shaper = new HarfBuzzShaper(open, unitsPerEm);
        }
        return shaper;
    }

    private FT_Face face() {
        if (face == null) {
            throw new IllegalStateException("The font is closed.");
        }
        return face;
    }

    @Override
    public void close() {
        if (face != null) {
            release();
        }
    }

    private void release() {
        face = null;
        if (shaper != null) {
            shaper.close();
        }
        try {
            // This also frees the library's face.
            FT_Done_FreeType(library);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
