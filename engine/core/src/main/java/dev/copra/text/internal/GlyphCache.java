package dev.copra.text.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Keeps one game's drawn glyphs within a budget, by dropping the sizes that were used longest ago. */
final class GlyphCache {
    static final long BUDGET = 32 * 1024 * 1024;
    static final int MOST_STRIKES = 256;

    private final List<Strike> strikes = new ArrayList<>();
    private long clock;
    private long bytes;

    Strike strike(Font font, float pixelsPerEm, float outline) {
        Strike strike = find(font, pixelsPerEm, outline);
        strike.lastUse = ++clock;
        return strike;
    }

    long bytes() {
        return bytes;
    }

    /** Counts a new glyph of a strike, which is the last to be emptied for it. */
    void makeRoom(long glyphBytes, Strike growing) {
        growing.lastUse = ++clock;
        while (bytes + glyphBytes > BUDGET && strikes.size() > 1) {
            dropEldest();
        }
        if (bytes + glyphBytes > BUDGET) {
            empty(growing);
        }
        bytes += glyphBytes;
    }

    void clear() {
        while (!strikes.isEmpty()) {
            dropEldest();
        }
    }

    private Strike find(Font font, float pixelsPerEm, float outline) {
        for (int i = font.strikes.size() - 1; i >= 0; i--) {
            Strike strike = font.strikes.get(i);
            if (strike.pixelsPerEm == pixelsPerEm && strike.outline == outline) {
                return strike;
            }
        }
        if (strikes.size() == MOST_STRIKES) {
            dropEldest();
        }
        Strike strike = new Strike(this, font, pixelsPerEm, outline);
        strikes.add(strike);
        font.strikes.add(strike);
        return strike;
    }

    private void dropEldest() {
        Strike eldest = Collections.min(strikes, Comparator.comparingLong(strike -> strike.lastUse));
        strikes.remove(eldest);
        eldest.font.strikes.remove(eldest);
        empty(eldest);
    }

    private void empty(Strike strike) {
        bytes -= strike.bytes;
        strike.clear();
    }
}
