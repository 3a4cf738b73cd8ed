package dev.copra.ui.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.ui.internal.TextModel.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class TextModelTest {
    private static final String ACCENTED = "e\u0301";
    private static final String FAMILY = "👨\u200D👩\u200D👧";

    /** Each is one character to a reader, and none joins its neighbour. */
    private static final List<String> CHARACTERS =
            List.of("a", " ", ".", "ß", "語", ACCENTED, "𝒳", "👍🏽", FAMILY, "🇧🇷", "❤\uFE0F", "\u1112\u1161\u11AB");

    private final TextModel model = new TextModel();

    @Property(seed = "1", tries = 200)
    void editsLikeAListOfCharacters(@ForAll("keys") List<Integer> keys, @ForAll @IntRange(max = 6) int max) {
        TextModel edited = new TextModel();
        edited.setMaxLength(max);
        List<String> expected = new ArrayList<>();
        int caret = 0;
        for (int key : keys) {
            if (key >= 0) {
                edited.insert(CHARACTERS.get(key));
                if (max == 0 || expected.size() < max) {
                    expected.add(caret++, CHARACTERS.get(key));
                }
            } else if (key >= -4) {
                edited.move(Step.BACK, false);
                caret = Math.max(0, caret - 1);
            } else if (key >= -6) {
                edited.move(Step.FORWARD, false);
                caret = Math.min(expected.size(), caret + 1);
            } else {
                boolean back = key == -7;
                edited.delete(back ? Step.BACK : Step.FORWARD);
                if (back ? caret > 0 : caret < expected.size()) {
                    expected.remove(back ? --caret : caret);
                }
            }
            assertThat(edited.text()).isEqualTo(String.join("", expected));
            assertThat(edited.caret())
                    .isEqualTo(String.join("", expected.subList(0, caret)).length());
        }
    }

    @Property(seed = "2", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void noEditLeavesABrokenLineOrACaretInsideACharacter(
            @ForAll("edits") List<Consumer<TextModel>> edits,
            @ForAll @IntRange(max = 6) int max,
            @ForAll boolean secret) {
        TextModel edited = new TextModel();
        edited.setMaxLength(max);
        edited.setSecret(secret);
        for (Consumer<TextModel> edit : edits) {
            edit.accept(edited);
            TextClusters clusters = new TextClusters(edited.text());
            assertThat(edited.text()).doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
            assertThat(clusters.count()).isLessThanOrEqualTo(max == 0 ? TextModel.LIMIT : max);
            assertThat(clusters.floor(edited.selectionStart())).isEqualTo(edited.selectionStart());
            assertThat(clusters.floor(edited.selectionEnd())).isEqualTo(edited.selectionEnd());
            assertThat(edited.shownCaret()).isBetween(0, edited.shown().length());
            assertThat(edited.shown()).matches(secret ? "•*" : ".*");
            if (!edited.isComposing()) {
                assertThat(edited.fromShown(edited.shownCaret())).isEqualTo(edited.caret());
            }
        }
    }

    @Example
    void anAccentStillJoinsTheLastLetterOfAFullText() {
        model.setMaxLength(2);
        model.insert("be");
        model.insert("\u0301d");
        assertThat(model.text()).isEqualTo("b" + ACCENTED);
    }

    @Example
    void whatDoesNotFitIsCutFromThePasteAndNotFromTheText() {
        model.setMaxLength(4);
        model.setText("az");
        model.move(Step.BACK, false);
        model.insert("b" + FAMILY + "cd");
        assertThat(model.text()).isEqualTo("ab" + FAMILY + "z");
    }

    @Example
    void pastedLinesBecomeOne() {
        model.insert("\uFEFFone\r\ntwo\tthree\0\uD83D\r\n");
        assertThat(model.text()).isEqualTo("one two three");
    }

    @Example
    void aHugePasteIsCutBetweenCharacters() {
        model.insert("a" + "𝒳".repeat(1_000_000));
        assertThat(model.text()).isEqualTo("a" + "𝒳".repeat(TextModel.LIMIT / 2 - 1));
    }

    @Example
    void wordsAreJumpedWithTheirAccentsAndApostrophes() {
        model.setText("don't, caf" + ACCENTED + "s  x");
        List<String> left = new ArrayList<>();
        while (!model.text().isEmpty()) {
            model.delete(Step.WORD_BACK);
            left.add(model.text());
        }
        assertThat(left).containsExactly("don't, caf" + ACCENTED + "s  ", "don't, ", "");
    }

    @Example
    void aSecretIsOneWord() {
        model.setSecret(true);
        model.setText("a b" + FAMILY);
        model.move(Step.WORD_BACK, false);
        assertThat(model.caret()).isZero();
        assertThat(model.shown()).isEqualTo("••••");
    }

    @Example
    void composedTextIsShownButIsNoPartOfTheText() {
        model.setText("a-z");
        model.select(1, 2);
        model.compose("にほ", 1);
        assertThat(model.text()).isEqualTo("az");
        assertThat(model.shown()).isEqualTo("aにほz");
        assertThat(model.shownCaret()).isEqualTo(2);
        model.insert("日本");
        assertThat(model.shown()).isEqualTo("a日本z");
    }

    @Provide
    Arbitrary<List<Integer>> keys() {
        return Arbitraries.integers().between(-8, CHARACTERS.size() - 1).list().ofMaxSize(40);
    }

    @Provide
    Arbitrary<List<Consumer<TextModel>>> edits() {
        Arbitrary<String> texts = Arbitraries.of(
                        "a", " ", "'", "\u0301", "\u200D", "👩", "🏽", "🇧", "\uD83D", "\r\n", "\0", "\u1112", "\u1161")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        Arbitrary<Integer> numbers = Arbitraries.integers().between(-2, 14);
        return Combinators.combine(
                        Arbitraries.integers().between(0, 9), texts, Arbitraries.of(Step.class), numbers, numbers)
                .as(TextModelTest::edit)
                .list()
                .ofMaxSize(30);
    }

    private static Consumer<TextModel> edit(int kind, String text, Step step, int first, int second) {
        return switch (kind) {
            case 0 -> edited -> edited.move(step, first > 5);
            case 1 -> edited -> edited.delete(step);
            case 2 -> edited -> edited.select(first, second);
            case 3 -> edited -> edited.selectWordAt(Math.max(0, first));
            case 4 -> edited -> edited.compose(text, first);
            case 5 -> TextModel::finishComposing;
            default -> edited -> edited.insert(text);
        };
    }
}
