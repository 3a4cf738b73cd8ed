package dev.copra.tests.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.action.ActionFloat;
import dev.copra.action.ActionInterval;
import dev.copra.action.Blink;
import dev.copra.action.DelayTime;
import dev.copra.action.EaseIn;
import dev.copra.action.FlipX;
import dev.copra.action.FlipY;
import dev.copra.action.Follow;
import dev.copra.action.Hide;
import dev.copra.action.JumpTo;
import dev.copra.action.MoveBy;
import dev.copra.action.Place;
import dev.copra.action.ProgressTo;
import dev.copra.action.ReverseTime;
import dev.copra.action.Sequence;
import dev.copra.action.Show;
import dev.copra.action.SkewBy;
import dev.copra.action.Speed;
import dev.copra.action.TargetedAction;
import dev.copra.action.TintTo;
import dev.copra.action.ToggleVisibility;
import dev.copra.math.Color3B;
import dev.copra.math.Easings;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class MoreActionsTest {
    private final TestGame game;
    private final Sprite node = new Sprite();
    private final Node other = new Node();

    MoreActionsTest(TestGame game) {
        this.game = game;
        Scene scene = game.show(new Scene());
        scene.addChild(node);
        scene.addChild(other);
    }

    @Test
    void instantActionsActInTheNextFrameAndReverse() {
        node.runAction(
                new Sequence(new Hide(), new FlipX(true), new FlipY(false).reverse(), new Place(new Vec2(3, 4))));
        assertThat(node.isVisible()).isTrue();
        step(1);
        assertThat(List.of(node.isVisible(), node.isFlippedX(), node.isFlippedY()))
                .containsExactly(false, true, true);
        assertThat(node.getPosition()).isEqualTo(new Vec2(3, 4));

        node.runAction(new Sequence(new Show().reverse(), new ToggleVisibility()));
        step(1);
        assertThat(node.isVisible()).isTrue();
    }

    @Test
    void aBlinkLeavesTheNodeAsItWasEvenIfStopped() {
        node.runAction(new Blink(0.5f, 2));
        List<Boolean> visible = new ArrayList<>();
        for (int frames : new int[] {6, 8, 9}) {
            step(frames);
            visible.add(node.isVisible());
        }
        assertThat(visible).containsExactly(false, true, false);

        node.stopAllActions();
        assertThat(node.isVisible()).isTrue();
    }

    @Test
    void speedChangesWhileItRunsAlsoAroundALoop() {
        Speed speed = node.runAction(new Speed(new MoveBy(1, 64, 0), 2));
        other.runAction(new Speed(new MoveBy(0.25f, 16, 0).repeatForever(), 3).reverse());
        step(9);
        speed.setSpeed(0);
        step(8);
        assertThat(node.getPositionX()).isEqualTo(16);
        assertThat(other.getPositionX()).isCloseTo(-48, within(0.01f));

        speed.setSpeed(4);
        step(12);
        assertThat(node.getPositionX()).isEqualTo(64);
        assertThat(node.getNumberOfRunningActions()).isZero();
    }

    @Test
    void aTargetedActionDrivesAnotherNodeAndStopsWithItsOwner() {
        node.runAction(new Sequence(new TargetedAction(other, new MoveBy(0.2f, 0, 100)), new MoveBy(0.2f, 100, 0)));
        step(9);
        assertThat(other.getPositionY()).isCloseTo(62.5f, within(0.01f));
        assertThat(other.getNumberOfRunningActions()).isZero();

        node.removeFromParent();
        step(9);
        assertThat(other.getPositionY()).isCloseTo(62.5f, within(0.01f));
    }

    @Test
    void followCentresWithinBoundsUntilTheFollowedNodeLeaves() {
        Node hero = new Node();
        other.addChild(hero);
        other.runAction(new Follow(hero, new Rect(0, 0, 1000, 600)));
        hero.setPosition(990, 200);
        step(1);
        assertThat(other.getPosition()).isEqualTo(new Vec2(-520, -40));

        hero.removeFromParent();
        step(1);
        assertThat(other.getNumberOfRunningActions()).isZero();
    }

    @Test
    void anyFloatCanBeTweenedEasedAndPlayedBackwards() {
        List<Float> values = new ArrayList<>();
        node.runAction(new ReverseTime(new ActionFloat(4 / 64f, 0, 16, values::add).easing(Easings.QUADRATIC_IN)));
        step(6);

        assertThat(values).containsExactly(16f, 9f, 4f, 1f, 0f);
    }

    @Test
    void anOvershootingTintStopsAtTheEndsOfItsRange() {
        node.setColor(128, 128, 128);
        node.runAction(new TintTo(1, 255, 0, 128).easing(Easings.BACK_OUT));
        step(40);

        assertThat(node.getColor()).isEqualTo(new Color3B(255, 0, 128));
    }

    @Test
    void anEasedMoveSteppedFromArraysGoesAsOneSteppedByHand() {
        ActionInterval there =
                new MoveBy(0.7f, 90, -20).easing(Easings.elastic(0.3f).mirrored());
        Sequence trip = new Sequence(there, new SkewBy(0.3f, 5, 9).easing(Easings.BOUNCE_OUT), there.reverse());
        node.runAction(trip.clone());
        other.runAction(new Speed(trip.clone(), 1));

        for (int frame = 0; frame < 120; frame++) {
            step(1);
            assertThat(node.getPosition().distance(other.getPosition())).isLessThan(0.01f);
            assertThat(node.getSkewY()).isCloseTo(other.getSkewY(), within(0.01f));
        }
        assertThat(node.getPosition()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> other.runAction(new ProgressTo(1, 50)))
                .hasMessageContaining("runs on a ProgressTimer");
        assertThat(other.getNumberOfRunningActions()).isZero();
        assertThatThrownBy(() -> new JumpTo().reverse()).hasMessageContaining("JumpTo has no reverse");
        assertThatThrownBy(() -> new EaseIn(new DelayTime(), 0)).hasMessageContaining("above 0");
    }

    private void step(int frames) {
        game.step(frames, 1 / 64.0);
    }
}
