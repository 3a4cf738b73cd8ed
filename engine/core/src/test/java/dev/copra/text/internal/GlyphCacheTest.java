package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GlyphCacheTest {
    private final EvenFace face = new EvenFace();
    private final GlyphCache cache = new GlyphCache();
    private final Font font = face.asFont(cache);

    @Test
    void aGlyphIsRasterisedOnceForEachSizeAndOutline() {
        "10011游游".chars().forEach(glyph -> cache.strike(font, 20, 0).glyph(glyph));
        cache.strike(font, 40, 0).glyph('1');
        cache.strike(font, 40, 2).glyph('1');

        assertThat(face.rendered).hasToString("10游11");
    }

    @Test
    void aSizeInUseOutlastsTheManyThatADraggedWindowGoesThrough() {
        for (int step = 0; step < 300; step++) {
            cache.strike(font, 20, 0).glyph('a');
            cache.strike(font, 30 + step / 100f, 0).glyph('b');
        }
        cache.strike(font, 30, 0).glyph('b');

        assertThat(face.rendered).hasToString("a" + "b".repeat(301));
    }

    @Test
    void evenOneSizeStaysWithinTheBudget() {
        cache.strike(font, 20, 0).glyph('a');
        Strike huge = cache.strike(font, 512, 0);
        for (int glyph = 'A'; glyph < 'A' + 70; glyph++) {
            huge.glyph(glyph);
            assertThat(cache.bytes()).isBetween(1_000_000L, GlyphCache.BUDGET);
        }

        cache.clear();
        assertThat(cache.bytes()).isZero();
    }
}
