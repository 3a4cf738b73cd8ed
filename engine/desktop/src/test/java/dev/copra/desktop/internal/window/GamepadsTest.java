package dev.copra.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.FakeGame;
import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GamepadsTest {
    private final FakeGame game = new FakeGame();
    private final Map<Integer, Set<GamepadButton>> plugged = new HashMap<>();
    private float leftX;

    private final Gamepads gamepads = new Gamepads(new Gamepads.Devices() {
        private Set<GamepadButton> held;

        @Override
        public boolean read(int slot) {
            held = plugged.get(slot);
            return held != null;
        }

        @Override
        public String name(int slot) {
            return "Pad " + slot;
        }

        @Override
        public boolean isDown(GamepadButton button) {
            return held.contains(button);
        }

        @Override
        public float position(GamepadAxis axis) {
            return axis == GamepadAxis.LEFT_X ? leftX : 0;
        }
    });

    @Test
    void reportsEachChangeOnceForItsOwnGamepad() {
        plugged.put(0, Set.of());
        plugged.put(3, Set.of(GamepadButton.A));
        assertThat(poll(true))
                .containsExactly(
                        "gamepadConnected[0, Pad 0]", "gamepadConnected[3, Pad 3]", "gamepadButton[3, A, true]");
        assertThat(poll(true)).isEmpty();
        plugged.put(3, Set.of(GamepadButton.START));
        assertThat(poll(true)).containsExactly("gamepadButton[3, A, false]", "gamepadButton[3, START, true]");
    }

    @Test
    void anUnpluggedGamepadLetsGoFirst() {
        plugged.put(1, Set.of(GamepadButton.B));
        leftX = 0.5f;
        assertThat(poll(true)).endsWith("gamepadAxis[1, LEFT_X, 0.5]");
        assertThat(gamepads.isAnyConnected()).isTrue();
        plugged.clear();
        assertThat(poll(true))
                .containsExactly("gamepadButton[1, B, false]", "gamepadAxis[1, LEFT_X, 0.0]", "gamepadDisconnected[1]");
        assertThat(gamepads.isAnyConnected()).isFalse();
    }

    @Test
    void playInAnotherWindowIsNotHeard() {
        plugged.put(0, Set.of(GamepadButton.A));
        poll(true);
        assertThat(poll(false)).containsExactly("gamepadButton[0, A, false]");
        plugged.put(0, Set.of(GamepadButton.X));
        assertThat(poll(false)).isEmpty();
        assertThat(poll(true)).containsExactly("gamepadButton[0, X, true]");
    }

    @Test
    void sticksArePositiveUpAndTriggersRestAtZero() {
        Natives.load();
        GLFWGamepadState state = GLFWGamepadState.calloc();
        try (GlfwGamepads devices = new GlfwGamepads(state)) {
            state.axes().put(new float[] {0.25f, -1, -0.5f, 0.75f, -1, 1});
            state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_BACK, (byte) GLFW.GLFW_PRESS);
            assertThat(Stream.of(GamepadAxis.values()).map(devices::position))
                    .containsExactly(0.25f, 1f, -0.5f, -0.75f, 0f, 1f);
            assertThat(Stream.of(GamepadButton.values()).filter(devices::isDown))
                    .containsExactly(GamepadButton.SELECT);
        }
    }

    private List<String> poll(boolean active) {
        game.log.clear();
        gamepads.poll(game.input(), active);
        return game.log;
    }
}
