package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.event.Acceleration;
import dev.copra.event.EventListenerAcceleration;
import dev.copra.event.Input;
import dev.copra.math.Rect;
import dev.copra.render.GLView;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.transition.TransitionFade;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.Slider;
import dev.copra.ui.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The safe area, the accelerometer and the back key. */
@CopraTest
class PhoneTest {
    private final TestGame game;
    private final Scene scene = new Scene();

    PhoneTest(TestGame game) {
        this.game = game;
        game.show(scene);
    }

    @GameNode
    static class Leaver extends Node {
        int backs;

        @OnKeyDown(Key.BACK)
        void back() {
            backs++;
        }
    }

    @GameNode
    static class Jumper extends Node {
        @OnKeyDown(Key.SPACE)
        void jump() {}
    }

    @ParameterizedTest
    @CsvSource({
        "EXACT_FIT,     30,  10, 360, 170",
        "NO_BORDER,     30,  35, 360, 170",
        "SHOW_ALL,      10,  20, 390, 340",
        "FIXED_WIDTH,   30,  10, 360, 170",
    })
    void theSafeAreaIsWhatShowsClearOfTheInsets(ResolutionPolicy policy, float x, float y, float width, float height) {
        float designHeight = switch (policy) {
            case NO_BORDER -> 250;
            case SHOW_ALL -> 400;
            default -> 200;
        };
        game.resize(policy == ResolutionPolicy.SHOW_ALL ? 500 : 800, 400);
        GLView view = game.director().getOpenGLView();
        view.setDesignResolutionSize(400, designHeight, policy);
        assertThat(view.getSafeAreaRect()).isEqualTo(view.getVisibleRect());

        game.setSafeInsets(60, 40, 20, 20);

        assertThat(game.director().getSafeAreaRect()).isEqualTo(new Rect(x, y, width, height));
    }

    @Test
    void aChangeOfTheSafeAreaIsAnnouncedOnce() {
        List<Rect> heard = new ArrayList<>();
        game.director()
                .getEventDispatcher()
                .addCustomEventListener(
                        GLView.EVENT_WINDOW_RESIZED,
                        event -> heard.add(game.director().getSafeAreaRect()));
        game.setSafeInsets(0, 30, 0, 0);
        game.setSafeInsets(0, 30, 0, 0);

        assertThat(heard).containsExactly(game.director().getSafeAreaRect());
    }

    @Test
    void theAccelerometerIsHeardOnlyWhileItIsEnabled() {
        List<Acceleration> heard = new ArrayList<>();
        scene.addEventListener(new EventListenerAcceleration((reading, event) -> heard.add(reading)));
        Input input = game.director().getService(Input.class);
        game.tilt(1, 0, 0);
        input.setAccelerometerEnabled(true);
        game.tilt(0, -1, 0);
        assertThat(input.getAcceleration()).isEqualTo(new Acceleration(0, -1, 0));
        input.setAccelerometerEnabled(false);
        game.tilt(0, 0, 1);

        assertThat(heard).containsExactly(new Acceleration(0, -1, 0));
        assertThat(input.getAcceleration()).isEqualTo(Acceleration.NONE);
    }

    @Test
    void backIsTheGamesOnlyWhileAHookWouldHearIt() {
        scene.addChild(new Jumper());
        scene.addChild(new Slider());
        assertThat(back()).as("neither other keys' hooks nor idle widgets").isFalse();

        Leaver leaver = new Leaver();
        scene.addChild(leaver);
        assertThat(back()).isTrue();
        assertThat(leaver.backs).isOne();

        leaver.removeFromParent();
        assertThat(back()).isFalse();
    }

    @Test
    void backEndsEditingAndThenCancelsADialog() {
        MessageDialog dialog = new MessageDialog("Name?", "");
        dialog.setOnCancel(() -> {});
        TextField field = new TextField();
        scene.addChild(field);
        field.attachWithIME();
        assertThat(back()).isTrue();
        assertThat(field.isEditing()).isFalse();

        dialog.showIn(scene);
        assertThat(back()).isTrue();
        assertThat(dialog.isRunning()).isFalse();
        assertThat(back()).isFalse();
    }

    @Test
    void backDuringATransitionDoesNotLeaveTheGame() {
        game.show(new TransitionFade(1, new Scene()));
        assertThat(back()).isTrue();
    }

    private boolean back() {
        AtomicBoolean used = new AtomicBoolean();
        GameDriver.current().send(input -> used.set(input.backPressed()));
        game.release(Key.BACK);
        return used.get();
    }
}
