package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.MoveBy;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeHookTest extends OnEmptyScene {
    @GameNode
    static class Gun extends Node {
        int frames;
        int shots;
        int warnings;

        @OnUpdate
        void count() {
            frames++;
        }

        @Every(4f / 64)
        void fire() {
            shots++;
        }

        @Every(value = 1f / 64, delay = 8f / 64, repeat = 1)
        void warn() {
            warnings++;
        }
    }

    @GameNode
    static class EarlyAndLate extends Node {
        @OnUpdate(priority = 5)
        void late(Journal journal, float dt) {
            journal.note("late " + dt * 64);
        }

        @OnUpdate(priority = -5)
        void early(Journal journal) {
            journal.note("early");
        }
    }

    @Test
    void eachUpdateHookHasItsOwnPriority() {
        add(new EarlyAndLate());
        add().scheduleUpdate(dt -> journal.note("between"));
        step(1);
        journal.expect("early", "between", "late 1.0");
    }

    @Test
    void timersResumeAfterAnExit() {
        Gun gun = add(new Gun());
        step(12);
        gun.removeFromParentAndCleanup(false);
        step(30);
        add(gun);
        step(1);
        assertThat(List.of(gun.frames, gun.shots, gun.warnings)).containsExactly(13, 3, 2);
    }

    @Test
    void timersRestartAfterACleanupSoThatNodesCanBePooled() {
        Gun gun = add(new Gun());
        step(12);
        gun.unschedule("fire");
        gun.removeFromParent();
        add(gun);
        step(4);
        assertThat(gun.shots).isEqualTo(2);
        step(8);
        assertThat(List.of(gun.frames, gun.shots, gun.warnings)).containsExactly(24, 4, 4);
    }

    @Test
    void pooledNodeRestartsEvenIfItsCleanupHookUnschedulesEverything() {
        Gun gun = add(new Gun());
        gun.setOnCleanupCallback(gun::unscheduleAllCallbacks);
        gun.removeFromParent();
        add(gun);
        step(5);
        assertThat(List.of(gun.frames, gun.shots)).containsExactly(5, 1);
    }

    @Test
    void hooksAreStoppedAndRestartedByName() {
        Gun gun = new Gun();
        gun.unschedule("fire");
        gun.unscheduleUpdate();
        add(gun);
        step(20);
        assertThat(gun.isScheduled("fire")).isFalse();
        assertThat(List.of(gun.frames, gun.shots)).containsExactly(0, 0);

        gun.reschedule("fire", 2 * FRAME);
        gun.scheduleUpdate();
        gun.scheduleUpdate();
        step(7);
        assertThat(List.of(gun.frames, gun.shots)).containsExactly(7, 3);
    }

    @Test
    void timersOfANodeAddedByATimerStartTheirClocksThere() {
        Gun gun = new Gun();
        scene.scheduleOnce(dt -> add(gun), 0);
        step(2 + 3);
        assertThat(gun.shots).isZero();
        step(1);
        assertThat(gun.shots).isEqualTo(1);
    }

    @Test
    void pauseTreeHoldsASubtreeAndItsLaterChildren() {
        Node world = add();
        Gun early = new Gun();
        world.addChild(early);
        early.runAction(new MoveBy(1, 64, 0));
        Gun overlay = add(new Gun());
        step(3);

        world.pauseTree();
        Gun late = new Gun();
        world.addChild(late);
        step(10);
        assertThat(List.of(early.frames, early.shots, late.frames, overlay.frames))
                .containsExactly(3, 0, 0, 13);

        world.resumeTree();
        step(2);
        assertThat(List.of(early.frames, early.shots, late.frames)).containsExactly(5, 1, 2);
        assertNear(early.getPosition(), 4, 0);
    }

    @Test
    void pauseTreeOutlastsACoveringSceneAndAnOuterResume() {
        Gun gun = add(new Gun());
        gun.pauseTree();
        scene.pauseTree();
        scene.resumeTree();
        director.pushScene(new Scene());
        step(1);
        director.popScene();
        step(5);
        assertThat(gun.frames).isZero();
    }
}
