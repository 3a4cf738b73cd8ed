package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.math.Color3B;
import dev.copra.testing.TestGame;
import dev.copra.ui.LoadingBar;
import dev.copra.ui.Slider;
import dev.copra.ui.Ui;
import org.junit.jupiter.api.Test;

class BarsTest extends UiFixture {
    BarsTest(TestGame game) {
        super(game);
    }

    @Test
    void aSliderFollowsTheFingerUpToItsEnds() {
        put(new Slider(10, value -> log.add("" + value)), 240, 160);
        game.touch(240, 160)
                .moveTo(294, 100)
                .moveTo(470, 160)
                .moveTo(460, 160)
                .moveTo(5, 160)
                .lift();

        assertThat(log).containsExactly("50", "75", "100", "0");
    }

    @Test
    void leftAndRightMoveASliderWhileUpAndDownLeaveIt() {
        Slider slider = put(new Slider(90, value -> log.add("" + value)), 240, 160);
        put(button("below"), 240, 80);
        slider.requestFocus();
        type(Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.LEFT, Key.DOWN);

        assertThat(log).containsExactly("95", "100", "95");
        assertThat(focused()).isEqualTo("below");
    }

    @Test
    void aLoadingBarFillsFromEitherSide() {
        LoadingBar bar = put(new LoadingBar(), 240, 160);
        Color3B accent = Ui.getInstance().getAccentColor();
        bar.setPercent(25);
        assertThat(game.screenshot().colorAt(175, 160).rgb()).isEqualTo(accent);
        assertThat(game.screenshot().colorAt(185, 160).rgb()).isNotEqualTo(accent);
        bar.setDirection(LoadingBar.Direction.RIGHT);
        assertThat(game.screenshot().colorAt(175, 160).rgb()).isNotEqualTo(accent);
        assertThat(game.screenshot().colorAt(305, 160).rgb()).isEqualTo(accent);
        bar.setPercent(Float.NaN);
        assertThat(bar.getPercent()).isZero();
    }
}
