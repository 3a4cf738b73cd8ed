package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.action.ActionInterval;
import dev.copra.action.CallFuncN;
import dev.copra.action.DelayTime;
import dev.copra.action.FadeOut;
import dev.copra.action.FadeTo;
import dev.copra.action.MoveBy;
import dev.copra.action.MoveTo;
import dev.copra.action.Repeat;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.RotateTo;
import dev.copra.action.ScaleBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReverseAndCloneTest extends OnEmptyScene {
    @Test
    void reverseUndoesEveryRelativeAction() {
        Node node = add();
        Sequence there = new Sequence(
                new Repeat(new MoveBy(0.1f, 7, -3), 3),
                new DelayTime(0.1f),
                new Spawn(new RotateBy(0.3f, 100), new ScaleBy(0.1f, 2, 4)));
        node.runAction(new Sequence(there, there.reverse()));
        step(100);
        assertNear(node.getPosition(), 0, 0);
        assertNear(node.convertToWorldSpace(new Vec2(10, 20)), 10, 20);
    }

    @Test
    void reversedSequenceStartsWithItsLastPartAndReversedSpawnWithItsLongest() {
        Node sequenced = add();
        Node spawned = add();
        sequenced.runAction(new Sequence(new MoveBy(0.3f, 60, 0), new RotateBy(0.2f, 90)).reverse());
        spawned.runAction(new Spawn(new MoveBy(0.5f, 60, 0), new RotateBy(0.2f, 90)).reverse());
        step(9);
        assertNear(new Vec2(sequenced.getPositionX(), sequenced.getRotation()), 0, -56.25);
        assertNear(new Vec2(spawned.getPositionX(), spawned.getRotation()), -15, 0);
    }

    @Test
    void actionsToAFixedValueHaveNoReverse() {
        for (ActionInterval action :
                List.of(new MoveTo(1, 1, 1), new RotateTo(1, 1), new ScaleTo(1, 1), new FadeTo(1, 1))) {
            assertThatThrownBy(action::reverse)
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining(action.getClass().getSimpleName() + " has no reverse");
        }
    }

    @Test
    void reversedFadeReturnsToWhereTheFadeStartedButItsCloneOwesThatNodeNothing() {
        Node dim = add();
        Node solid = add();
        dim.setOpacity(100);
        FadeOut out = new FadeOut(0.1f);
        Sequence blink = dim.runAction(new Sequence(out, out.reverse()));
        step(20);
        solid.runAction(blink.clone());
        step(20);
        assertThat(dim.getOpacity()).isEqualTo(100);
        assertThat(solid.getOpacity()).isEqualTo(255);
    }

    @Test
    void cloneOfARunningActionStartsAfreshAndRunsOnItsOwn() {
        Node first = add();
        Node second = add();
        RepeatForever original = new RepeatForever(new Sequence(
                new Repeat(new Spawn(new MoveBy(4 * FRAME, 4, 0)), 2), new CallFuncN(node -> node.setTag(1))));
        original.setTag(3);
        first.runAction(original);
        step(6);
        second.runAction(original.clone());
        step(6);

        assertNear(new Vec2(first.getPositionX(), first.getTag()), 11, 1);
        assertNear(new Vec2(second.getPositionX(), second.getTag()), 5, Node.INVALID_TAG);
        assertThat(second.getActionByTag(3)).isNotNull().isNotSameAs(original);
    }
}
