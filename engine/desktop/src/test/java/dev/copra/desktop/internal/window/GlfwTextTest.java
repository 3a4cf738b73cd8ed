package dev.copra.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import org.junit.jupiter.api.Test;

class GlfwTextTest {
    @Test
    void aShortcutFollowsItsLetterOnALatinLayout() {
        assertThat(GlfwText.underLayout(Key.Q, "a")).as("French").isEqualTo(Key.A);
        assertThat(GlfwText.underLayout(Key.PERIOD, "v")).as("Dvorak").isEqualTo(Key.V);
        assertThat(GlfwText.underLayout(Key.X, ";")).isEqualTo(Key.UNKNOWN);
    }

    @Test
    void aShortcutKeepsItsPlaceOnALayoutOfAnotherAlphabet() {
        assertThat(GlfwText.underLayout(Key.V, "м")).isEqualTo(Key.V);
        assertThat(GlfwText.underLayout(Key.C, "ψ")).isEqualTo(Key.C);
    }

    @Test
    void aKeyThatPrintsNothingIsItself() {
        assertThat(GlfwText.underLayout(Key.LEFT, null)).isEqualTo(Key.LEFT);
    }
}
