package dev.copra.text.internal;

import dev.copra.render.internal.Texture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The glyphs that have been drawn from one font, at one size and with one outline. */
final class Strike {
    /** Glyphs below this number, which is where fonts keep their Latin letters, are found without boxing. */
    private static final int LOW_GLYPHS = 512;

    final Font font;
    final float pixelsPerEm;
    final float outline;
    long lastUse;
    long bytes;

    private final GlyphCache cache;
    private final @Nullable Glyph[] low = new Glyph[LOW_GLYPHS];
    private final Map<Integer, Glyph> all = new HashMap<>();

    Strike(GlyphCache cache, Font font, float pixelsPerEm, float outline) {
        this.cache = cache;
        this.font = font;
        this.pixelsPerEm = pixelsPerEm;
        this.outline = outline;
    }

    Glyph glyph(int number) {
        Glyph glyph = number < LOW_GLYPHS ? low[number] : all.get(number);
        return glyph != null ? glyph : draw(number);
    }

    /** Lets go of every glyph. One that a label shows lives on until the label changes. */
    void clear() {
        all.values().forEach(glyph -> keep(glyph, false));
        all.clear();
        Arrays.fill(low, null);
        bytes = 0;
    }

    private Glyph draw(int number) {
        Glyph glyph = font.draw(number, pixelsPerEm, outline);
        cache.makeRoom(glyph.bytes(), this);
        keep(glyph, true);
        bytes += glyph.bytes();
        all.put(number, glyph);
        if (number < LOW_GLYPHS) {
            low[number] = glyph;
        }
        return glyph;
    }

    private static void keep(Glyph glyph, boolean kept) {
        if (glyph.texture() != null) {
            Texture.keep(glyph.texture(), kept);
        }
    }
}
