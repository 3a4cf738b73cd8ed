package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FontTest {
    private final EvenFace face = new EvenFace();
    private final Font font = new Font(face);

    @Test
    void aGlyphIsRasterisedOnceForEachSize() {
        "10011".chars().forEach(glyph -> font.glyph(glyph, 20));
        font.glyph('1', 40);

        assertThat(face.rendered).hasToString("101");
    }

    @Test
    void aSizeInUseOutlastsTheManyThatADraggedWindowGoesThrough() {
        for (int size = 100; size < 200; size++) {
            font.glyph('a', 20);
            font.glyph('b', size);
        }
        font.glyph('b', 100);

        assertThat(face.rendered).hasToString("a" + "b".repeat(101));
    }
}
