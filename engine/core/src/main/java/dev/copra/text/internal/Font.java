package dev.copra.text.internal;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import dev.copra.render.internal.Texture;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open font, with the glyphs that have been drawn from it. Each is a small texture, so text batches with sprites. */
public final class Font {
    /** The most pixels to the em that are rasterised; larger text is scaled up. */
    static final float LARGEST = 400;

    private static final int KEPT_SIZES = 16;

    /** A glyph's picture, with its place in pixels from the pen; a glyph without ink has no texture. */
    record Glyph(@Nullable Texture texture, int left, int top, int width, int height) {}

    private static final Glyph BLANK = new Glyph(null, 0, 0, 0, 0);

    private final FontFace face;

    /** The least recently used size comes first. */
    private final Map<Float, Map<Integer, Glyph>> glyphsBySize = new LinkedHashMap<>(KEPT_SIZES, 0.75f, true);

    private boolean closed;

    Font(FontFace face) {
        this.face = face;
    }

    FontFace face() {
        if (closed) {
            throw new IllegalStateException("This label belongs to a game that has ended. Create a new one.");
        }
        return face;
    }

    Glyph glyph(int glyph, float pixelsPerEm) {
        Map<Integer, Glyph> glyphs = glyphsBySize.computeIfAbsent(pixelsPerEm, size -> new HashMap<>());
        if (glyphsBySize.size() > KEPT_SIZES) {
            Iterator<Map<Integer, Glyph>> eldest = glyphsBySize.values().iterator();
            release(eldest.next());
            eldest.remove();
        }
        return glyphs.computeIfAbsent(glyph, missing -> render(glyph, pixelsPerEm));
    }

    void close() {
        closed = true;
        face.close();
    }

    private Glyph render(int glyph, float pixelsPerEm) {
        FontFace.GlyphImage drawn = face().render(glyph, pixelsPerEm);
        if (drawn == null) {
            return BLANK;
        }
        Image image = withClearBorder(drawn.image());
        Texture texture = new Texture("glyph " + glyph, image);
        Texture.keep(texture, true);
        return new Glyph(texture, drawn.left() - 1, drawn.top() + 1, image.getWidth(), image.getHeight());
    }

    /** The border lets an edge that falls between two pixels fade out rather than be cut off. */
    private static Image withClearBorder(Image image) {
        int width = image.getWidth() + 2;
        ByteBuffer bordered = ByteBuffer.allocate(width * (image.getHeight() + 2) * 4);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                bordered.putInt(((y + 1) * width + x + 1) * 4, image.getPixel(x, y));
            }
        }
        return new Image(width, image.getHeight() + 2, bordered);
    }

    private static void release(Map<Integer, Glyph> glyphs) {
        for (Glyph glyph : glyphs.values()) {
            if (glyph.texture() != null) {
                Texture.keep(glyph.texture(), false);
            }
        }
    }
}
