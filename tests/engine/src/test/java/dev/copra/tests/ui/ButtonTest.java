package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color3B;
import dev.copra.math.Size;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import dev.copra.ui.Button;
import dev.copra.ui.Ui;
import java.util.List;
import org.junit.jupiter.api.Test;

class ButtonTest extends UiFixture {
    private final Button button = put(button("go"), 240, 160);

    ButtonTest(TestGame game) {
        super(game);
    }

    @Test
    void onlyAPressThatEndsInsideClicks() {
        button.addTouchEventListener((sender, type) -> log.add(type.name()));
        Finger finger = game.touch(240, 160);
        assertThat(button.isHighlighted()).isTrue();
        finger.moveTo(10, 10);
        assertThat(button.isHighlighted()).isFalse();
        finger.lift();
        game.tap(button);

        assertThat(log).containsExactly("BEGAN", "MOVED", "CANCELED", "BEGAN", "ENDED", "go");
    }

    @Test
    void aSecondFingerDoesNotClickAgain() {
        Finger first = game.touch(240, 160);
        game.tap(button);
        first.lift();

        assertThat(log).containsExactly("go");
    }

    @Test
    void disablingCancelsAPress() {
        Finger finger = game.touch(240, 160);
        button.setEnabled(false);
        button.setEnabled(true);
        finger.lift();

        assertThat(log).isEmpty();
        assertThat(button.isHighlighted()).isFalse();
    }

    @Test
    void onlyTheFrontmostIsHovered() {
        Button front = put(button("front"), 300, 160);
        game.mouse().moveTo(270, 160);
        assertThat(List.of(button.isHovered(), front.isHovered())).containsExactly(false, true);
        game.mouse().moveTo(200, 160);
        assertThat(List.of(button.isHovered(), front.isHovered())).containsExactly(true, false);
    }

    @Test
    void takesTheAccentColourAndItsOwnOpacity() {
        Ui.getInstance().setAccentColor(Color3B.RED);
        assertThat(game.screenshot().colorAt(200, 160).rgb()).isEqualTo(Color3B.RED);
        button.setOpacity(128);
        assertThat(game.screenshot().colorAt(200, 160).r()).isBetween(126, 130);
    }

    @Test
    void fitsItsTitleUntilGivenASize() {
        Button fitting = new Button("a", sender -> {});
        float narrow = fitting.getContentSize().width();
        fitting.setTitleText("a much longer title");
        button.setTitleText("a much longer title");

        assertThat(fitting.getContentSize().width()).isGreaterThan(narrow + 100);
        assertThat(button.getContentSize()).isEqualTo(new Size(100, 40));
    }
}
