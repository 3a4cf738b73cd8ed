package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnTap;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import dev.copra.ui.Button;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Slider;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The window is from (100, 100) to (300, 200), on content that is 1000 points high. */
class ScrollViewTest extends UiFixture {
    private final ScrollView view = put(new ScrollView(new Size(200, 100), new Size(200, 1000)), 100, 100);

    ScrollViewTest(TestGame game) {
        super(game);
    }

    @GameNode
    static class Card extends LayerColor {
        int taps;

        Card() {
            super(Color4B.RED, 200, 1000);
        }

        @OnTap
        void pick() {
            taps++;
        }
    }

    @Test
    void aDragThatStartsOnAButtonScrollsAndCancelsThePress() {
        Button button = add(button("in"), 950);
        game.touch(200, 150).moveTo(202, 153).lift();
        Finger finger = game.touch(200, 150).moveTo(200, 180);
        assertThat(button.isHighlighted()).isFalse();
        finger.lift();

        assertThat(log).containsExactly("in");
        assertThat(scrolled()).isEqualTo(30);
        assertThat(view.getChildren()).containsExactly(button);
    }

    @Test
    void whatIsClippedAwayIsNeitherSeenNorTapped() {
        Card card = new Card();
        view.addChild(card);
        add(button("hidden"), 850);
        game.tap(200, 50);
        game.touch(200, 120).moveTo(200, 150).lift();
        assertThat(card.taps).isZero();
        game.tap(200, 150);

        assertThat(card.taps).isOne();
        assertThat(log).isEmpty();
        assertThat(game.screenshot().colorAt(120, 101)).isEqualTo(Color4B.RED);
        assertThat(game.screenshot().colorAt(120, 99)).isEqualTo(Color4B.BLACK);
    }

    @Test
    void aFlickGlidesToRestAndATouchStopsItWithoutATap() {
        Card card = new Card();
        view.addChild(card);
        flick().lift();
        game.advance(3);
        float rest = scrolled();
        assertThat(rest).isBetween(200f, 400f);
        game.advance(1);
        assertThat(scrolled()).isEqualTo(rest);

        flick().lift();
        game.tap(200, 150);
        game.advance(1);
        assertThat(scrolled()).isCloseTo(rest + 60, within(0.01f));
        assertThat(card.taps).isZero();
    }

    @Test
    void aFingerThatRestedDoesNotFling() {
        Finger finger = flick();
        game.advance(0.3);
        finger.lift();
        game.advance(1);

        assertThat(scrolled()).isCloseTo(60, within(0.1f));
    }

    @Test
    void itBouncesOnlyIfAskedTo() {
        game.touch(200, 190).moveTo(200, 110).lift();
        assertThat(scrolled()).isZero();
        view.setBounceEnabled(true);
        game.touch(200, 190).moveTo(200, 110).lift();
        assertThat(scrolled()).isEqualTo(-40);
        game.advance(1);
        assertThat(scrolled()).isZero();
    }

    @Test
    void scrollingRightOrDownGoesToTheRightOfASidewaysView() {
        view.initWithSizes(view.getContentSize(), new Size(1000, 0));

        game.mouse().moveTo(200, 150).scroll(2, 0);
        assertThat(view.getInnerContainerPosition().x()).isEqualTo(-96);
        game.mouse().scroll(0, -1);
        assertThat(view.getInnerContainerPosition().x()).isEqualTo(-144);
    }

    @Test
    void theWheelScrollsOnlyOverItAndTheBarCanBeDragged() {
        game.mouse().moveTo(50, 50).scroll(0, -1).moveTo(200, 150).scroll(0, -2);
        assertThat(scrolled()).isEqualTo(96);
        view.jumpToTop();
        game.touch(295, 190).moveTo(295, 152).lift();
        assertThat(view.getScrolledPercentVertical()).isEqualTo(50);
    }

    @Test
    void theFocusScrollsIntoViewAndStaysInTheList() {
        add(button("top"), 970);
        add(button("far"), 500);
        put(button("outside"), 200, 50);
        type(Key.DOWN, Key.DOWN);
        assertThat(focused()).isEqualTo("far");
        assertThat(scrolled()).isEqualTo(428);
        type(Key.DOWN);
        assertThat(focused()).isEqualTo("outside");
    }

    @Test
    void withNoWidgetsInItKeysScrollIt() {
        game.step();
        type(Key.TAB, Key.DOWN, Key.PAGE_DOWN);
        assertThat(scrolled()).isEqualTo(138);
        type(Key.END);
        assertThat(scrolled()).isEqualTo(900);
    }

    @Test
    void aSliderKeepsSidewaysDragsAndGivesUpTheOthers() {
        Slider slider = add(new Slider(), 950);
        game.touch(200, 150).moveTo(254, 152).moveTo(254, 190).lift();
        assertThat(List.of((float) slider.getPercent(), scrolled())).containsExactly(75f, 0f);
        game.touch(200, 150).moveTo(200, 170).lift();
        assertThat(List.of((float) slider.getPercent(), scrolled())).containsExactly(75f, 20f);
    }

    @Test
    void nestedViewsEachTakeTheirOwnDirection() {
        ScrollView row = new ScrollView(new Size(200, 100), new Size(600, 100));
        row.setPositionY(900);
        view.addChild(row);
        game.touch(200, 150).moveTo(160, 155).lift();
        game.touch(200, 150).moveTo(195, 170).lift();

        assertThat(row.getInnerContainerPosition()).isEqualTo(new Vec2(-40, 0));
        assertThat(scrolled()).isEqualTo(20);
    }

    @Test
    void itGlidesToAPlaceAndFollowsShrinkingContent() {
        view.scrollToPercentVertical(100, 0.5f);
        game.advance(0.25);
        assertThat(scrolled()).isBetween(450f, 890f);
        game.advance(0.3);
        assertThat(scrolled()).isEqualTo(900);
        view.setInnerContainerSize(new Size(200, 40));
        assertThat(view.getInnerContainerPosition()).isEqualTo(Vec2.ZERO);
    }

    private Finger flick() {
        Finger finger = game.touch(200, 110);
        for (int y = 120; y <= 170; y += 10) {
            finger.moveTo(200, y);
            game.step();
        }
        return finger;
    }

    private <N extends Node> N add(N node, float y) {
        node.setPosition(100, y);
        view.addChild(node);
        return node;
    }

    private float scrolled() {
        return view.getInnerContainerPosition().y() + 900;
    }
}
