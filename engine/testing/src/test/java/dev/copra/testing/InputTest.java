package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Key;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Director;
import dev.copra.event.Controller;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.EventTouch;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest(Coins.class)
class InputTest {
    private final Input input = Director.getInstance().getService(Input.class);
    private final List<String> heard = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(ResolutionPolicy.class)
    void positionsArePointsOfTheDesignInAnyFrame(ResolutionPolicy policy, TestGame game) {
        game.director().getOpenGLView().setDesignResolutionSize(200, 100, policy);
        game.resize(777, 431, 2);
        game.mouse().moveTo(60, 30);
        assertThat(input.getPointerPosition().distance(new Vec2(60, 30))).isLessThan(1e-3f);
        game.tap(153.9f, 28.9f);
        game.tap(154.1f, 25);
        game.tap(150, 29.1f);
        assertThat(Coins.total()).isOne();
    }

    @Test
    void aNodeIsTappedWhereverItsParentsPutIt(TestGame game) {
        Node table = game.find(Coins.Table.class);
        table.setRotation(30);
        table.setScale(0.5f);
        game.tap(game.find("coin"));
        assertThat(Coins.total()).isOne();
    }

    @Test
    void aNodeThatNoPlayerCouldReachIsNotTappedInSilence(TestGame game) {
        Node coin = game.find("coin");
        coin.setPosition(250, 25);
        assertThatThrownBy(() -> game.tap(coin)).hasMessageContainingAll("Coin \"coin\"", "off the screen");
        coin.removeFromParent();
        assertThatThrownBy(() -> game.tap(coin)).hasMessageContaining("not in the running scene");
    }

    @Test
    void fingersMoveEachOnTheirOwn(TestGame game) {
        BiConsumer<Touch, EventTouch> note = (touch, event) -> heard.add(touch.getId() + " " + touch.getPhase() + " "
                + touch.getLocation().x() + "," + touch.getLocation().y());
        EventListenerTouchOneByOne listener = new EventListenerTouchOneByOne();
        listener.setOnTouchBegan((touch, event) -> true);
        listener.setOnTouchMoved(note);
        listener.setOnTouchEnded(note);
        listener.setOnTouchCancelled(note);
        game.find(Coins.Table.class).addEventListener(listener);

        Finger first = game.touch(10, 10);
        Finger second = game.touch(20, 20);
        first.moveTo(15, 40).lift();
        second.cancel();
        assertThat(heard).containsExactly("0 MOVED 15.0,40.0", "0 ENDED 15.0,40.0", "1 CANCELLED 20.0,20.0");
        assertThatThrownBy(first::lift).hasMessageContaining("has left the screen");
    }

    @Test
    void theMouseClicksAndScrolls(TestGame game) {
        EventListenerMouse listener = new EventListenerMouse();
        listener.setOnMouseScroll(event -> heard.add(event.getScrollX() + "," + event.getScrollY()));
        game.find("coin").addEventListener(listener);
        game.mouse()
                .moveTo(150, 25)
                .click(MouseButton.LEFT)
                .press(MouseButton.RIGHT)
                .scroll(1, -2);
        assertThat(Coins.total()).isOne();
        assertThat(input.isDown(MouseButton.RIGHT)).isTrue();
        assertThat(heard).containsExactly("1.0,-2.0");
    }

    @Test
    void keysStayDownUntilReleasedOrTheFocusGoes(TestGame game) {
        game.press(Key.A);
        game.press(Key.B);
        game.step(3);
        game.release(Key.A);
        assertThat(Stream.of(Key.values()).filter(input::isDown)).containsExactly(Key.B);
        game.loseFocus();
        assertThat(input.isDown(Key.B)).isFalse();
    }

    @Test
    void aGamepadIsPluggedInPlayedAndUnplugged(TestGame game) {
        Gamepad pad = game.connectGamepad(2).press(GamepadButton.A).move(GamepadAxis.LEFT_Y, -1);
        assertThat(input.getControllers()).map(Controller::getDeviceId).containsExactly(2);
        assertThat(input.isDown(GamepadButton.A)).isTrue();
        assertThat(input.getAxis(GamepadAxis.LEFT_Y)).isEqualTo(-1);
        assertThatThrownBy(() -> pad.move(GamepadAxis.LEFT_TRIGGER, -1)).hasMessageContaining("from 0 to 1");
        pad.release(GamepadButton.A);
        assertThat(input.isDown(GamepadButton.A)).isFalse();
        pad.disconnect();
        assertThat(input.getControllers()).isEmpty();
    }
}
