package dev.copra.tests.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.action.ActionInterval;
import dev.copra.action.CallFunc;
import dev.copra.action.DelayTime;
import dev.copra.action.EaseIn;
import dev.copra.action.MoveBy;
import dev.copra.action.MoveTo;
import dev.copra.action.ReverseTime;
import dev.copra.action.RotateTo;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.action.TargetedAction;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

@CopraTest
class ReverseTimeTest {
    private final TestGame game;
    private final Scene scene;

    ReverseTimeTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void anActionOfSeveralPartsShowsItsFramesInTheOppositeOrder() {
        MoveBy step = new MoveBy(0.25f, 8, 0);
        ActionInterval trip = new Sequence(
                new MoveTo(0.5f, 40, 16),
                new Spawn(new ScaleTo(0.25f, 3), new Sequence(new RotateTo(0.25f, 64), new RotateTo(0.25f, 16))),
                step.repeat(3),
                new EaseIn(new Sequence(step, new MoveTo(0.25f, -64, 0)), 2));

        List<String> forwards = frames(node -> trip.clone());
        assertThat(frames(node -> new ReverseTime(new ReverseTime(trip.clone()))))
                .isEqualTo(forwards);
        Collections.reverse(forwards);

        assertThat(forwards).hasSize(19).startsWith("-64 0 3 16").endsWith("0 0 1 0");
        assertThat(frames(node -> new ReverseTime(trip))).isEqualTo(forwards);
        assertThat(frames(node -> new ReverseTime(new TargetedAction(node, trip))))
                .isEqualTo(forwards);
    }

    @Test
    void eachCallbackRunsOnceWhenTheWayBackPassesIt() {
        List<String> calls = new ArrayList<>();
        scene.runAction(new ReverseTime(new Sequence(
                        new CallFunc(() -> calls.add("first")),
                        new DelayTime(1),
                        new CallFunc(() -> calls.add("last"))))
                .repeat(2));

        game.step(2, 0.5);
        assertThat(calls).containsExactly("last");
        game.step(3, 0.5);
        assertThat(calls).containsExactly("last", "first", "last", "first");
        assertThat(scene.getNumberOfRunningActions()).isZero();
    }

    @Test
    void anEndlessRepeatIsRefusedWithTheWayOut() {
        scene.runAction(new ReverseTime(new DelayTime(1).repeat(Integer.MAX_VALUE)));

        assertThatThrownBy(game::step).hasMessageContaining("Put the Repeat around the ReverseTime");
    }

    private List<String> frames(Function<Node, ActionInterval> action) {
        Node node = new Node();
        scene.addChild(node);
        scene.runAction(new TargetedAction(node, action.apply(node)));
        List<String> frames = new ArrayList<>();
        while (scene.getNumberOfRunningActions() > 0) {
            game.step(1, 0.125);
            frames.add(Math.round(node.getPositionX()) + " " + Math.round(node.getPositionY()) + " "
                    + Math.round(node.getScaleX()) + " " + Math.round(node.getRotation()));
        }
        return frames;
    }
}
