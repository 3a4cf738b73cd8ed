package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.CallFuncN;
import dev.copra.action.FadeIn;
import dev.copra.action.FadeOut;
import dev.copra.action.FadeTo;
import dev.copra.action.MoveBy;
import dev.copra.action.MoveTo;
import dev.copra.action.RemoveSelf;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.RotateTo;
import dev.copra.action.ScaleBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BasicActionTest extends OnEmptyScene {
    @Test
    void firstFrameOnlyStartsAnActionAndItEndsExactlyOnTarget() {
        Node node = add();
        MoveTo move = node.runAction(new MoveTo(4 * FRAME, 100.1f, -40));
        step(1);
        assertNear(node.getPosition(), 0, 0);
        step(3);
        assertNear(node.getPosition(), 75.075, -30);
        assertThat(move.getElapsed()).isEqualTo(3 * FRAME);
        assertThat(move.isDone()).isFalse();
        step(1);
        assertThat(node.getPosition()).isEqualTo(new Vec2(100.1f, -40));
        assertThat(move.isDone()).isTrue();
        assertThat(node.getNumberOfRunningActions()).isZero();
    }

    @Test
    void movesAddUpWithEachOtherAndWithSettingThePosition() {
        Node node = add();
        node.runAction(new MoveBy(0.5f, 32, 0));
        node.runAction(new MoveBy(0.25f, new Vec2(16, 16)));
        step(9);
        node.setPositionY(node.getPositionY() + 100);
        step(40);
        assertNear(node.getPosition(), 48, 116);
    }

    @ParameterizedTest
    @CsvSource({"10, 90, 30, 90", "10, 350, 5, -10", "730, -30, 0, -30"})
    void rotateToTakesTheShorterWay(float from, float to, float atAQuarter, float atTheEnd) {
        Node node = add();
        node.setRotation(from);
        node.runAction(new RotateTo(0.5f, to));
        step(9);
        assertThat(node.getRotation()).isEqualTo(atAQuarter);
        step(30);
        assertThat(node.getRotation()).isEqualTo(atTheEnd);
    }

    @Test
    void rotateByAddsAndScaleByMultipliesAndScaleToReplaces() {
        Node node = add();
        node.setScale(2, 3);
        node.runAction(new RotateBy(0.5f, 500, -80));
        node.runAction(new Sequence(new ScaleBy(0.5f, 3), new ScaleTo(0.5f, -2, 1)));
        step(9);
        assertNear(new Vec2(node.getRotationSkewX(), node.getRotationSkewY()), 125, -20);
        assertNear(new Vec2(node.getScaleX(), node.getScaleY()), 3, 4.5);
        step(40);
        assertNear(new Vec2(node.getScaleX(), node.getScaleY()), 2, 5);
    }

    @Test
    void fadesStartFromThePresentOpacity() {
        Node node = add();
        node.setOpacity(200);
        node.runAction(new Sequence(new FadeTo(0.25f, 100), new FadeOut(0.25f), new FadeIn(0.5f)));
        step(1);
        for (int opacity : new int[] {150, 100, 50, 0, 63, 127, 191, 255}) {
            step(8);
            assertThat(node.getOpacity()).isEqualTo(opacity);
        }
    }

    @Test
    void instantActionsActInTheNextFrameNotInRunAction() {
        Node node = add();
        node.runAction(new CallFuncN(journal::note));
        node.runAction(new MoveBy(0, 5, 0));
        node.runAction(new RemoveSelf());
        journal.expect();
        step(1);
        journal.expect("Node");
        assertNear(node.getPosition(), 5, 0);
        assertThat(node.getParent()).isNull();
    }

    @Test
    void actionWaitsForItsNodeToRun() {
        Node node = new Node();
        node.runAction(new MoveBy(1, 64, 0));
        step(10);
        add(node);
        step(10);
        assertNear(node.getPosition(), 9, 0);
    }

    @Test
    void stoppingAndPausingLeaveTheNodeWhereItIs() {
        Node node = add();
        MoveBy move = node.runAction(new MoveBy(2, 128, 0));
        node.runAction(new RotateBy(2, 128)).setTag(5);
        node.runAction(new ScaleTo(2, 129));
        step(5);
        director.getActionManager().pauseTarget(node);
        step(5);
        director.getActionManager().resumeTarget(node);
        node.stopActionByTag(5);
        step(5);
        node.stopAction(move);
        step(5);
        node.stopAllActions();
        step(5);
        assertThat(List.of(node.getRotation(), node.getPositionX(), node.getScale()))
                .containsExactly(4f, 9f, 15f);
    }

    @Test
    void newDurationOfARunningActionCountsFromTheNextFrame() {
        Node once = add();
        Node looping = add();
        MoveBy move = once.runAction(new MoveBy(1, 64, 0));
        RepeatForever loop = looping.runAction(new RepeatForever(new MoveBy(1, 64, 0)));
        step(8);
        move.setDuration(0.25f);
        loop.getInnerAction().setDuration(0.25f);
        step(1);
        assertNear(once.getPosition(), 32, 0);
        assertNear(looping.getPosition(), 32, 0);
    }
}
