package dev.copra.tests.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.action.ActionInterval;
import dev.copra.action.DelayTime;
import dev.copra.action.MoveBy;
import dev.copra.action.ProgressTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Actions whose start is refused or called off. */
@CopraTest
class FailedStartTest {
    private final TestGame game;
    private final Node node = new Node();
    private final ProgressTimer timer = new ProgressTimer();

    FailedStartTest(TestGame game) {
        this.game = game;
        Scene scene = game.show(new Scene());
        scene.addChild(node);
        scene.addChild(timer);
    }

    @Test
    void anActionThatOneNodeRefusedRunsOnAnother() {
        Action action = new Spawn(new MoveBy(0.1f, 10, 0), new ProgressTo(0.1f, 50)).repeat(1);
        assertThatThrownBy(() -> node.runAction(action)).hasMessageContaining("runs on a ProgressTimer");

        timer.runAction(action);
        game.advance(0.2);
        assertThat(List.of(timer.getPositionX(), timer.getPercentage())).containsExactly(10f, 50f);
    }

    @Test
    void aPartThatIsBusyOnAnotherNodeGoesOnThere() {
        MoveBy busy = timer.runAction(new MoveBy(1, 10, 0));
        assertThatThrownBy(() -> node.runAction(new Spawn(busy))).hasMessageContaining("clone()");
        node.runAction(new Sequence(new DelayTime(0), busy));
        assertThatThrownBy(game::step).hasMessageContaining("clone()");
        node.stopAllActions();

        game.advance(1.1);
        assertThat(timer.getPositionX()).isEqualTo(10);
    }

    @Test
    void anActionThatStopsItselfAsItStartsNeverRuns() {
        node.runAction(new ActionInterval(1) {
            @Override
            protected void onStart(Node target) {
                stop();
            }

            @Override
            public void update(float time) {
                node.setPositionX(1);
            }
        });
        game.step(2);

        assertThat(node.getNumberOfRunningActions()).isZero();
        assertThat(node.getPositionX()).isZero();
    }
}
