package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
    private final EvenFace face = new EvenFace();
    private final Font font = face.asFont(new GlyphCache());
    private final TextLayout layout = new TextLayout();

    @Test
    void everyKindOfLineEndStartsOneLine() {
        assertThat(lines("a\nb\r\nc\rd\u2028e", 0)).containsExactly("a", "b", "c", "d", "e");
        layout.set("a\n\nb\n", font);
        assertThat(layout.height()).isEqualTo(4 * 1.5f);
    }

    @Test
    void linesWrapBetweenWordsAndInsideOnlyThoseTooLong() {
        assertThat(lines("one two three", 7)).containsExactly("one two", "three");
        assertThat(lines("a   well-known fact", 6)).containsExactly("a", "well-", "known", "fact");
        assertThat(lines("an abcdefghij", 4)).containsExactly("an", "abcd", "efgh", "ij");
        assertThat(lines("游戏引擎", 3)).containsExactly("游戏引", "擎");
        assertThat(lines("游戏引。", 3)).as("no line starts with a full stop").containsExactly("游戏", "引。");
    }

    @Test
    void aWidthBelowOneGlyphStillGivesEachALine() {
        assertThat(lines("a😀b", 0.1f)).containsExactly("a", "😀", "b");
    }

    @Test
    void wrappingShapesEachCharacterAtMostTwice() {
        assertThat(lines("游".repeat(20_000), 5000)).hasSize(4);

        assertThat(face.shapedCharacters).isEqualTo(40_000);
    }

    @Test
    void aScoreIsNotShaped() {
        lines("Score: 1,250 × 3\nZoë", 0);

        assertThat(face.shapedCharacters).isZero();
    }

    @Test
    void kerningTabsAndAlignmentMoveThePen() {
        assertThat(pens("AVx")).containsExactly(0f, 0.75f, 1.75f);
        assertThat(pens("AV\tx")).containsExactly(0f, 0.75f, 5.75f);
        layout.alignment = 0.5f;
        assertThat(pens("abc\nd")).containsExactly(0, 1, 2, 1);
        layout.boxWidth = 5;
        assertThat(pens("abc\nd")).containsExactly(1, 2, 3, 2);
    }

    @Test
    void letterSpacingGoesBetweenLettersButNotThoseThatJoin() {
        layout.letterSpacing = 0.5f;
        for (String text : List.of("abc", "游戏引")) {
            assertThat(pens(text)).containsExactly(0, 1.5f, 3);
            assertThat(layout.width()).isEqualTo(4);
        }
        assertThat(pens("سلم")).containsExactly(0, 1, 2);
        assertThat(lines("ab cd", 2.5f)).containsExactly("ab", "cd");
    }

    @Test
    void rightToLeftWordsAreTurnedAndTheirNumbersAreNot() {
        assertThat(lines("ab אבג 12 דה cd", 0)).containsExactly("ab הד 12 גבא cd");
        assertThat(lines("אב ab!", 0)).containsExactly("!ab בא");
    }

    @Test
    void aRightToLeftParagraphWrapsFromItsStartAndKeepsItsDirection() {
        assertThat(lines("אבג דהו 12 34", 7)).containsExactly("והד גבא", "34 12");
    }

    @Test
    void caretsFollowTheReadingDirection() {
        layout.set("אבג", font);

        assertThat(IntStream.rangeClosed(0, 3).mapToObj(layout::caretX)).containsExactly(3f, 2f, 1f, 0f);
        assertThat(layout.nearestIndex(2.2f, 0)).isOne();
    }

    @Test
    void aCaretNeverSplitsACharacter() {
        layout.set("😀😀", font);

        assertThat(IntStream.range(-5, 30).map(x -> layout.nearestIndex(x / 10f, 0)))
                .containsOnly(0, 2, 4);
    }

    private float[] pens(String text) {
        layout.set(text, font);
        return Arrays.copyOf(layout.glyphs.x, layout.glyphs.count);
    }

    private List<String> lines(String text, float maxWidth) {
        layout.maxWidth = maxWidth;
        layout.set(text, font);
        Map<Float, StringBuilder> byBaseline = new TreeMap<>();
        for (int i = 0; i < layout.glyphs.count; i++) {
            byBaseline
                    .computeIfAbsent(layout.glyphs.baselines[i], baseline -> new StringBuilder())
                    .appendCodePoint(layout.glyphs.numbers[i]);
        }
        return byBaseline.values().stream().map(StringBuilder::toString).toList();
    }
}
