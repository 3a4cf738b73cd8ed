package dev.copra.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import java.util.EnumSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class KeyMapTest {
    @Test
    void everyDesktopKeyComesFromExactlyOneGlfwKey() {
        assertThat(IntStream.rangeClosed(GLFW.GLFW_KEY_UNKNOWN, GLFW.GLFW_KEY_LAST)
                        .mapToObj(KeyMap::toKey)
                        .filter(key -> key != Key.UNKNOWN))
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(Key.BACK, Key.UNKNOWN)));
    }
}
