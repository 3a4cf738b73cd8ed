package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.CallFunc;
import dev.copra.action.DelayTime;
import dev.copra.action.MoveBy;
import dev.copra.action.Repeat;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompositeActionTest extends OnEmptyScene {
    @Test
    void sequenceCarriesLeftoverTimeIntoItsNextPart() {
        Node node = add();
        node.runAction(new Sequence(new MoveBy(0.1f, 100, 0), new DelayTime(0.05f), new MoveBy(0.2f, 0, 100)));
        step(5);
        assertNear(node.getPosition(), 62.5, 0);
        step(10);
        assertNear(node.getPosition(), 100, 34.375);
    }

    @Test
    void longFrameFinishesEveryPartThatItJumpsOver() {
        Node node = add();
        CallFunc mark = new CallFunc(() -> journal.note(node.getPositionX()));
        MoveBy hop = new MoveBy(0.001f, 1, 0);
        node.runAction(new Sequence(hop, mark, hop, mark, new DelayTime(1), mark));
        step(2);
        journal.expect("1.0", "2.0");
    }

    @Test
    void spawnLastsAsLongAsItsLongestPart() {
        Node node = add();
        Spawn spawn = new Spawn(new MoveBy(0.2f, 50, 0), new RotateBy(0.4f, 80), new CallFunc(journal.noting("start")));
        node.runAction(new Sequence(spawn, new CallFunc(journal.noting("end"))));
        step(18);
        assertNear(new Vec2(node.getPositionX(), node.getRotation()), 50, 53.125);
        step(8);
        journal.expect("start");
        step(1);
        journal.expect("end");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 240, 1.0 / 60, 1.0 / 30, 0.05, 0.1, 0.13, 0.3, 2})
    void repeatCallsExactlyAsOftenAsAskedAtAnyFrameRate(double dt) {
        scene.runAction(new Repeat(new Sequence(new CallFunc(journal.noting("waiting")), new DelayTime(0.1f)), 3));
        scene.runAction(new Repeat(new CallFunc(journal.noting("bare")), 3));
        scene.runAction(new Repeat(new CallFunc(journal.noting("never")), 0));
        game.step(100, dt);
        assertThat(journal.take()).containsExactlyInAnyOrder("waiting", "waiting", "waiting", "bare", "bare", "bare");
        assertThat(scene.getNumberOfRunningActions()).isZero();
    }

    @Test
    void repeatsCarryTheOvershootIntoTheNextRound() {
        Node counted = add();
        Node endless = add();
        counted.runAction(new Repeat(new MoveBy(0.3f, 30, 0), 2));
        endless.runAction(new RepeatForever(new MoveBy(0.1f, 10, 0)));
        step(27);
        assertNear(counted.getPosition(), 40.625, 0);
        step(38);
        assertNear(counted.getPosition(), 60, 0);
        assertNear(endless.getPosition(), 100, 0);
    }

    @Test
    void callbacksMayStopRemoveAndStartWithoutDisturbingOthers() {
        List<Node> nodes = List.of(add(), add(), add(), add(), add());
        after(nodes.get(0), 0.07f, nodes.get(0)::stopAllActions);
        after(nodes.get(1), 0.1f, nodes.get(1)::removeFromParent);
        after(scene, 0.13f, nodes.get(2)::removeFromParent);
        after(nodes.get(3), 0.16f, () -> nodes.get(3).runAction(new MoveBy(1, 64, 0)));
        for (int moving : new int[] {0, 1, 2, 4}) {
            nodes.get(moving).runAction(new MoveBy(1, 64, 0));
        }
        step(20);
        assertThat(nodes).extracting(Node::getPositionX).containsExactly(4f, 6f, 8f, 8f, 19f);
    }

    @Test
    void sequenceThatIsStoppedByItsOwnCallbackGoesNoFurther() {
        scene.runAction(new Sequence(new CallFunc(scene::stopAllActions), new CallFunc(journal.noting("too far"))));
        step(2);
        journal.expect();
    }

    @Test
    void sequenceCanRestartItselfFromItsOwnCallback() {
        Node node = add();
        Sequence sequence = new Sequence();
        sequence.initWithActions(new MoveBy(4 * FRAME, 4, 0), new CallFunc(() -> node.runAction(sequence)));
        node.runAction(sequence);
        step(11);
        assertNear(node.getPosition(), 10, 0);
        assertThat(node.getNumberOfRunningActions()).isEqualTo(1);
    }

    private static void after(Node node, float delay, Runnable callback) {
        node.runAction(new Sequence(new DelayTime(delay), new CallFunc(callback)));
    }
}
