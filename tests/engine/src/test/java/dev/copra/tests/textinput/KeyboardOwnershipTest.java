package dev.copra.tests.textinput;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.app.Director;
import dev.copra.event.Input;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Gamepad;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.transition.TransitionFade;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@CopraTest
class KeyboardOwnershipTest {
    private final TestGame game;
    private final Form form;

    KeyboardOwnershipTest(TestGame game) {
        this.game = game;
        form = new Form(game);
    }

    @Test
    void theGameHearsNoKeyThatGoesDownInAField() {
        game.tap(form.name);
        game.press(Key.W);
        assertThat(game.director().getService(Input.class).isDown(Key.W)).isFalse();
        game.hit(Key.LEFT_SHIFT, Key.SPACE);
        game.hit(Key.DOWN);
        assertThat(form.name.isEditing()).isTrue();
        game.hit(Key.LEFT_CONTROL, Key.ESCAPE);
        game.release(Key.W);
        assertThat(form.keys).isEmpty();

        game.hit(Key.W);
        assertThat(form.keys).containsExactly("down W", "up W");
    }

    @Test
    void aKeyHeldFromBeforeIsStillReleased() {
        game.press(Key.W);
        game.tap(form.name);
        game.release(Key.W);
        assertThat(form.keys).containsExactly("down W", "up W");
    }

    @ParameterizedTest
    @MethodSource("interruptions")
    void editingEndsOnce(Consumer<Form> interruption) {
        game.tap(form.name);
        game.type("a");
        interruption.accept(form);
        game.step(2);
        assertThat(form.reports).containsExactly("change a", "end a");
        assertThat(GameDriver.current().window().text().isActive()).isFalse();
        game.type("b");
        assertThat(form.name.getString()).isEqualTo("a");
    }

    static Stream<Named<Consumer<Form>>> interruptions() {
        return Stream.of(
                Named.of("removed", form -> form.name.removeFromParent()),
                Named.of("paused", form -> form.name.pause()),
                Named.of("its tree paused", form -> form.panel.pauseTree()),
                Named.of("hidden", form -> form.panel.setVisible(false)),
                Named.of("disabled", form -> form.name.setEnabled(false)),
                Named.of("unfocused", form -> form.name.clearFocus()),
                Named.of(
                        "in a transition",
                        form -> Director.getInstance().pushScene(new TransitionFade(1, new Scene()))),
                Named.of("detached", form -> form.name.detachWithIME()),
                Named.of("covered by a scene", form -> Director.getInstance().pushScene(new Scene())));
    }

    @Test
    void aFieldThatCannotHearYetStartsWhenItCan() {
        form.panel.pauseTree();
        form.name.attachWithIME();
        game.hit(Key.W);
        assertThat(form.keys).containsExactly("down W", "up W");
        form.panel.resumeTree();
        game.step();
        assertThat(form.name.isEditing()).isTrue();
    }

    @Test
    void aFieldThatTheGameOpenedGivesSpaceBackAfterEnter() {
        form.name.attachWithIME();
        game.hit(Key.ENTER);
        game.hit(Key.SPACE);
        assertThat(form.keys).containsExactly("down SPACE", "up SPACE");
    }

    @Test
    void aGamepadStartsSubmitsAndLeaves() {
        Gamepad gamepad = game.connectGamepad(0);
        form.name.requestFocus();
        for (GamepadButton button :
                List.of(GamepadButton.A, GamepadButton.A, GamepadButton.A, GamepadButton.DPAD_DOWN)) {
            gamepad.press(button);
            gamepad.release(button);
        }
        assertThat(form.reports).containsExactly("end ", "submit ", "end ");
        assertThat(form.town.isFocused()).isTrue();
        assertThat(form.town.isEditing()).isFalse();
    }

    @Test
    void aTapElsewhereEndsEditingButAnotherWindowDoesNot() {
        game.tap(form.name);
        game.loseFocus();
        game.background();
        game.foreground();
        assertThat(form.name.isEditing()).isTrue();
        game.tap(10, 10);
        assertThat(form.name.isEditing()).isFalse();
    }

    @Test
    void tabMovesOnToTheNextFieldAndShiftTabBack() {
        game.tap(form.name);
        game.type("a");
        game.hit(Key.TAB);
        game.type("b");
        game.hit(Key.LEFT_SHIFT, Key.TAB);
        game.type("c");
        assertThat(form.name.getString()).isEqualTo("c");
        assertThat(form.town.getString()).isEqualTo("b");
    }

    @Test
    void enterOnAFocusedFieldStartsEditingAndSubmitsNothing() {
        form.name.requestFocus();
        game.hit(Key.ENTER);
        assertThat(form.name.isEditing()).isTrue();
        assertThat(form.reports).isEmpty();
    }
}
