package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadButton;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import dev.copra.ui.Button;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.ScrollView;
import org.junit.jupiter.api.Test;

class MessageDialogTest extends UiFixture {
    private final Button behind = put(button("behind"), 60, 25);
    private final MessageDialog dialog = new MessageDialog("Quit?", "Your progress is saved.");
    private final Button yes = dialog.addButton("Yes", () -> log.add("yes"));

    MessageDialogTest(TestGame game) {
        super(game);
        dialog.addButton("No", () -> log.add("no"));
        dialog.setOnCancel(() -> log.add("cancel"));
    }

    @Test
    void nothingBehindItTakesInput() {
        FocusTest.Hero hero = put(new FocusTest.Hero(), 0, 0);
        ScrollViewTest.Card card = put(new ScrollViewTest.Card(), 300, 0);
        Finger early = game.touch(60, 25);
        dialog.showIn(hero);
        early.lift();
        game.tap(behind);
        game.tap(400, 10);
        type(Key.LEFT, Key.DOWN, Key.TAB, Key.TAB, Key.RIGHT, Key.SPACE, Key.LEFT);

        assertThat(log).containsExactly("no");
        assertThat(card.taps).isZero();
        assertThat(hero.heard).containsExactly(Key.LEFT);
    }

    @Test
    void escapeAndBCloseItAndTheFocusReturns() {
        behind.requestFocus();
        dialog.showIn(scene);
        assertThat(yes.isFocused()).isTrue();
        type(Key.ESCAPE);
        assertThat(focused()).isEqualTo("behind");
        dialog.showIn(scene);
        game.connectGamepad(0).press(GamepadButton.B);

        assertThat(log).containsExactly("cancel", "cancel");
        assertThat(dialog.getParent()).isNull();
    }

    @Test
    void theNewestOfTwoIsAnsweredFirst() {
        dialog.showIn(scene);
        new MessageDialog("", "Saved.").showIn(scene);
        type(Key.ENTER);
        assertThat(log).isEmpty();
        type(Key.ENTER);
        assertThat(log).containsExactly("yes");
    }

    @Test
    void itWorksWhileTheDirectorIsPaused() {
        game.director().pause();
        dialog.showIn(scene);
        game.step();
        game.tap(yes);

        assertThat(log).containsExactly("yes");
    }

    @Test
    void aLongMessageScrollsAndLeavesTheButtonsOnScreen() {
        dialog.initWithMessage("Rules", "A line.\n".repeat(60));
        dialog.showIn(scene);
        game.step();
        game.mouse().moveTo(240, 160).scroll(0, -100);
        assertThat(game.find(ScrollView.class).getScrolledPercentVertical()).isEqualTo(100);
        assertThat(yes.convertToWorldSpace(Vec2.ZERO).y()).isPositive();
    }
}
