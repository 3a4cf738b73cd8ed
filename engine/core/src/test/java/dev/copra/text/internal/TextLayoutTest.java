package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
    private final Font font = new Font(new EvenFace());

    @Test
    void everyKindOfLineEndStartsOneLine() {
        assertThat(lines("a\nb\r\nc\rd\u2028e", 0)).containsExactly("a", "b", "c", "d", "e");
        assertThat(TextLayout.of("a\n\nb\n", font, 0, 0).height()).isEqualTo(4 * 1.5f);
    }

    @Test
    void linesWrapBetweenWordsAndInsideOnlyThoseTooLong() {
        assertThat(lines("one two three", 7)).containsExactly("one two", "three");
        assertThat(lines("a   well-known fact", 6)).containsExactly("a", "well-", "known", "fact");
        assertThat(lines("an abcdefghij", 4)).containsExactly("an", "abcd", "efgh", "ij");
        assertThat(lines("游戏引擎", 3)).containsExactly("游戏引", "擎");
    }

    @Test
    void aWidthBelowOneGlyphStillGivesEachALine() {
        assertThat(lines("a😀b", 0.1f)).containsExactly("a", "😀", "b");
    }

    @Test
    void kerningTabsAndAlignmentMoveThePen() {
        assertThat(TextLayout.of("AV\tx", font, 0, 0).glyphs)
                .extracting(TextLayout.Placed::x)
                .containsExactly(0f, 0.75f, 5.75f);
        assertThat(TextLayout.of("abc\nd", font, 0, 0.5f).glyphs.get(3)).isEqualTo(new TextLayout.Placed('d', 1, 2.5f));
    }

    @Test
    void pastedTextShowsAsItReads() {
        assertThat(lines("\ufeffZoe\u0308\u200d \u2764\ufe0f\f", 0)).containsExactly("Zoë \u2764");
    }

    private List<String> lines(String text, float maxWidth) {
        Map<Float, String> byBaseline = new TreeMap<>();
        for (TextLayout.Placed placed : TextLayout.of(text, font, maxWidth, 0).glyphs) {
            byBaseline.merge(placed.baseline(), Character.toString(placed.glyph()), String::concat);
        }
        return List.copyOf(byBaseline.values());
    }
}
