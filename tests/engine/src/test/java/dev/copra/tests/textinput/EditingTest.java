package dev.copra.tests.textinput;

import static dev.copra.annotations.Key.A;
import static dev.copra.annotations.Key.BACKSPACE;
import static dev.copra.annotations.Key.C;
import static dev.copra.annotations.Key.DELETE;
import static dev.copra.annotations.Key.END;
import static dev.copra.annotations.Key.ENTER;
import static dev.copra.annotations.Key.ESCAPE;
import static dev.copra.annotations.Key.HOME;
import static dev.copra.annotations.Key.LEFT;
import static dev.copra.annotations.Key.LEFT_CONTROL;
import static dev.copra.annotations.Key.LEFT_SHIFT;
import static dev.copra.annotations.Key.LEFT_SUPER;
import static dev.copra.annotations.Key.RIGHT;
import static dev.copra.annotations.Key.RIGHT_ALT;
import static dev.copra.annotations.Key.V;
import static dev.copra.annotations.Key.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.copra.desktop.internal.window.TextInputState;
import dev.copra.platform.MouseButton;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.ui.TextField;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The first field lies from x 120 to 360, at y 220. */
@CopraTest
class EditingTest {
    private final TestGame game;
    private final Form form;
    private final TextField field;

    EditingTest(TestGame game) {
        this.game = game;
        form = new Form(game);
        field = form.name;
        game.tap(field);
    }

    @Test
    void reportsEachChangeAndTheSubmission() {
        game.type("aé");
        game.hit(LEFT);
        game.hit(ENTER);
        game.type("unheard");
        field.setString("by the game");
        assertThat(form.reports).containsExactly("change a", "change aé", "end aé", "submit aé");
    }

    @Test
    void escapeKeepsTheTextAndSubmitsNothing() {
        game.type("a");
        game.hit(ESCAPE);
        assertThat(form.reports).containsExactly("change a", "end a");
    }

    @Test
    void aHeldKeyRepeatsButEnterDoesNot() {
        game.type("ab👍🏽e\u0301");
        game.press(BACKSPACE);
        game.repeat(BACKSPACE);
        game.release(BACKSPACE);
        assertThat(field.getString()).isEqualTo("ab");

        field.setOnSubmit(text -> form.town.attachWithIME());
        game.press(ENTER);
        game.repeat(ENTER);
        assertThat(form.town.isEditing()).isTrue();
    }

    @Test
    void cutsCopiesAndPastes() {
        game.type("red fox");
        game.hit(LEFT_CONTROL, LEFT_SHIFT, LEFT);
        game.hit(LEFT_CONTROL, X);
        game.hit(HOME);
        game.hit(LEFT_SUPER, V);
        assertThat(field.getString()).isEqualTo("foxred ");
        game.hit(LEFT_SHIFT, END);
        game.hit(LEFT_CONTROL, C);
        assertThat(game.clipboard()).isEqualTo("red ");
        game.hit(LEFT);
        game.hit(DELETE);
        assertThat(field.getString()).isEqualTo("foxed ");
    }

    @Test
    void altGrIsNoShortcut() {
        game.setClipboard("pasted");
        game.hit(LEFT_CONTROL, RIGHT_ALT, V);
        game.type("@");
        assertThat(field.getString()).isEqualTo("@");
    }

    @Test
    void aPasswordIsMaskedAndStaysOffTheClipboard() {
        field.setPasswordEnabled(true);
        game.type("WWW");
        Screenshot wide = game.screenshot();
        game.setClipboard("iii");
        game.hit(LEFT_CONTROL, A);
        game.hit(LEFT_CONTROL, C);
        game.hit(LEFT_CONTROL, X);
        assertThat(field.getString()).isEqualTo("WWW");
        game.hit(LEFT_CONTROL, V);
        assertThat(field.getString()).isEqualTo("iii");
        game.screenshot().assertMatches(wide, 0);
    }

    @Test
    void keepsToItsMaximumLength() {
        field.setMaxLength(3);
        game.type("a🇧🇷cd");
        assertThat(form.reports).last().isEqualTo("change a🇧🇷c");
        assertThatIllegalArgumentException().isThrownBy(() -> field.setMaxLength(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.setString("x".repeat(5000)))
                .withMessageContaining("4096");
        assertThat(field.getString()).isEqualTo("a🇧🇷c");
    }

    @Test
    void anInputMethodHasTheKeysWhileItComposes() {
        game.type("x");
        game.compose("にほん");
        game.hit(BACKSPACE);
        game.hit(ENTER);
        game.type("日本");
        assertThat(form.reports).containsExactly("change x", "change x日", "change x日本");
    }

    @Test
    void whatIsBeingComposedIsKeptWhenThePlayerLeaves() {
        game.compose("한");
        game.tap(form.town);
        assertThat(form.reports).containsExactly("change 한", "end 한");
    }

    @Test
    void aChangeCallbackMayMendTheTextOrRemoveTheField() {
        field.setOnChange(text -> field.setString(text.toUpperCase(Locale.ROOT)));
        game.type("ac");
        game.hit(LEFT);
        game.type("bb");
        assertThat(field.getString()).isEqualTo("ABBC");

        field.setOnChange(text -> field.removeFromParent());
        game.type("xy");
        assertThat(field.getString()).isEqualTo("ABBxC");
        assertThat(caret()).isNull();
    }

    @Test
    void dragsAndShiftClicksSelect() {
        game.type("one two");
        game.advance(1);
        game.touch(122, 220).moveTo(400, 20).lift();
        assertThat(field.getSelectedString()).isEqualTo("one two");

        game.hit(HOME);
        game.hit(LEFT_CONTROL, RIGHT);
        game.press(LEFT_SHIFT);
        game.mouse().moveTo(350, 220).click(MouseButton.LEFT);
        assertThat(field.getSelectedString()).isEqualTo(" two");
    }

    @Test
    void twoQuickTapsSelectAWordAndThreeEverything() {
        game.type("one two");
        game.tap(140, 220);
        game.advance(1);
        game.tap(140, 220);
        assertThat(field.getSelectedString()).isEmpty();
        game.tap(140, 220);
        assertThat(field.getSelectedString()).isEqualTo("one");
        game.tap(140, 220);
        assertThat(field.getSelectedString()).isEqualTo("one two");
    }

    @Test
    void aLongTextScrollsToItsCaretAndStaysInsideTheField() {
        Screenshot empty = game.screenshot();
        game.type("a long line ".repeat(8));
        assertThat(caret().x()).isBetween(335f, 360f);
        Screenshot full = game.screenshot();
        for (int x = 0; x < 124; x++) {
            assertThat(full.colorAt(x, 218)).isEqualTo(empty.colorAt(x, 218));
        }
        game.tap(240, 220);
        assertThat(field.getCursorPosition()).isBetween(75, 92);
        game.hit(HOME);
        assertThat(caret().x()).isBetween(120f, 140f);
    }

    @Test
    void theCaretGoesOnAfterASpace() {
        game.type("a");
        float before = caret().x();
        game.type(" ");
        assertThat(caret().x()).isGreaterThan(before + 2);
        game.type(" ".repeat(100));
        assertThat(caret().x()).isBetween(335f, 360f);
    }

    @Test
    void rightToLeftTextStartsOnTheRightAndScrollsToTheLeft() {
        game.type("سلام".repeat(20));
        assertThat(caret().x()).isBetween(120f, 140f);
        game.hit(HOME);
        assertThat(caret().x()).isBetween(335f, 360f);
    }

    @Test
    void theInputMethodIsToldWhereTheCaretIsInTheFrame() {
        game.resize(1200, 640);
        game.hit(HOME);
        assertThat(caret().x()).isBetween(120 + 2 * 120f, 120 + 2 * 140f);
        assertThat(caret().y() + caret().height() / 2).isBetween(197f, 203f);
    }

    @Test
    void theCaretBlinksWithoutAllocating() {
        game.type("a");
        float x = caret().x() + 1;
        Screenshot on = game.screenshot();
        game.advance(0.75);
        assertThat(game.screenshot().colorAt(x, 220)).isNotEqualTo(on.colorAt(x, 220));
        game.advance(0.5);
        game.screenshot().assertMatches(on, 0);

        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(5, 0.25);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static TextInputState.Caret caret() {
        return GameDriver.current().window().text().caret();
    }
}
