package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnUpdate;
import dev.copra.event.Input;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.Gamepad;
import dev.copra.testing.TestGame;
import dev.copra.transition.TransitionFade;
import dev.copra.ui.Button;
import dev.copra.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FocusTest extends UiFixture {
    private final Button a = put(button("a"), 100, 250);
    private final Button b = put(button("b"), 300, 250);
    private final Button c = put(button("c"), 100, 170);
    private final Button d = put(button("d"), 100, 90);

    FocusTest(TestGame game) {
        super(game);
    }

    @GameNode
    static class Hero extends Node {
        final List<Key> heard = new ArrayList<>();

        @OnKeyDown({Key.LEFT, Key.DOWN, Key.SPACE})
        void steer(Key key) {
            heard.add(key);
        }
    }

    @GameNode
    static class Quitter extends Node {
        @OnKeyDown(Key.ESCAPE)
        void quit() {}
    }

    @GameNode
    static class Poller extends Node {
        @OnUpdate
        void steer(Input input) {
            setPositionX(input.isDown(Key.LEFT) ? -1 : 0);
        }
    }

    @Test
    void theFocusOutlastsATransitionThatHidesItsScene() {
        Scene next = new Scene();
        Button play = button("play");
        next.addChild(play);
        play.requestFocus();

        game.show(new TransitionFade(0.2f, next));
        game.advance(0.5);
        type(Key.ENTER);

        assertThat(log).containsExactly("play");
    }

    @Test
    void arrowsMoveByPlaceAndPassOverWhatIsDisabled() {
        put(new Quitter(), 0, 0);
        c.setEnabled(false);
        type(Key.DOWN, Key.ENTER, Key.RIGHT, Key.SPACE, Key.RIGHT, Key.LEFT, Key.DOWN, Key.ENTER);

        assertThat(log).containsExactly("a", "b", "d");
    }

    @Test
    void tabGoesRoundAndShiftGoesBack() {
        type(Key.TAB, Key.TAB);
        assertThat(focused()).isEqualTo("b");
        game.press(Key.LEFT_SHIFT);
        type(Key.TAB, Key.TAB);
        assertThat(focused()).isEqualTo("d");
    }

    @Test
    void theMarkShowsOnlyBetweenAKeyAndATouch() {
        a.requestFocus();
        assertThat(game.screenshot().colorAt(100, 273).r()).isZero();
        type(Key.UP);
        assertThat(game.screenshot().colorAt(100, 273).r()).isGreaterThan(200);
        game.tap(5, 5);
        assertThat(game.screenshot().colorAt(100, 273).r()).isZero();
    }

    @Test
    void aMenuThatOpensForAPlayerAtTheKeysIsMarkedAtOnce() {
        List.of(a, b, c, d).forEach(Node::removeFromParent);
        type(Key.LEFT_ALT);
        assertThat(Ui.getInstance().isFocusMarkVisible()).isFalse();

        type(Key.P);
        put(a, 100, 250).requestFocus();
        assertThat(game.screenshot().colorAt(100, 273).r()).isGreaterThan(200);
    }

    @Test
    void aGameWithKeyHooksKeepsItsKeysAlsoAfterAClick() {
        Hero hero = put(new Hero(), 0, 0);
        game.tap(a);
        type(Key.DOWN, Key.SPACE);

        assertThat(hero.heard).containsExactly(Key.DOWN, Key.SPACE);
        assertThat(log).containsExactly("a");
    }

    @Test
    void aGameThatPollsKeepsItsKeysAndTakesBorrowedOnesBack() {
        type(Key.DOWN);
        assertThat(focused()).isEqualTo("a");
        put(new Poller(), 0, 0);
        game.step();
        type(Key.SPACE, Key.LEFT, Key.SPACE);

        assertThat(log).isEmpty();
        assertThat(focused()).isEmpty();
    }

    @Test
    void tabTakesTheKeysFromAGameAndEscapeGivesThemBack() {
        Hero hero = put(new Hero(), 0, 0);
        type(Key.TAB, Key.DOWN, Key.SPACE, Key.ESCAPE, Key.LEFT);

        assertThat(log).containsExactly("c");
        assertThat(hero.heard).containsExactly(Key.LEFT);
    }

    @Test
    void aHiddenOrPausedWidgetTakesNoKeys() {
        b.requestFocus();
        b.pauseTree();
        type(Key.ENTER);
        d.requestFocus();
        d.setVisible(false);
        type(Key.ENTER);

        assertThat(log).isEmpty();
    }

    @Test
    void theDpadAndTheStickMoveAndAActivates() {
        Gamepad pad = game.connectGamepad(0);
        pad.press(GamepadButton.DPAD_DOWN).release(GamepadButton.DPAD_DOWN);
        pad.move(GamepadAxis.LEFT_Y, -0.7f).move(GamepadAxis.LEFT_Y, -0.5f).move(GamepadAxis.LEFT_Y, -1);
        pad.move(GamepadAxis.LEFT_Y, 0).press(GamepadButton.A);

        assertThat(log).containsExactly("c");
    }

    @Test
    void aHeldArrowRepeats() {
        a.requestFocus();
        game.press(Key.DOWN);
        game.advance(0.25);
        assertThat(focused()).isEqualTo("c");
        game.advance(0.25);
        assertThat(focused()).isEqualTo("d");
    }

    @Test
    void eachSceneKeepsItsOwnFocus() {
        b.requestFocus();
        Scene other = new Scene();
        Button there = button("there");
        other.addChild(there);
        there.requestFocus();
        game.director().pushScene(other);
        game.step();
        assertThat(focused()).isEqualTo("there");
        game.director().popScene();
        game.step();
        assertThat(focused()).isEqualTo("b");
    }
}
