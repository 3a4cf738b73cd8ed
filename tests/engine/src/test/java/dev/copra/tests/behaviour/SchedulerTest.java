package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.CallFunc;
import dev.copra.scene.Scene;
import dev.copra.schedule.Scheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulerTest extends OnEmptyScene {
    /** Times are in frames, and each call is written as its frame and its dt. */
    @ParameterizedTest
    @CsvSource({
        "0, 2, 0, 2:1 3:1 4:1",
        "8, -1, 0, 9:8 17:8 25:8",
        "4, 2, 0, 5:4 9:4 13:4",
        "4, 0, 0, 5:4",
        "4, 2, 10, 11:10 15:4 19:4",
        "10, -1, 2, 3:2 13:10 23:10",
        "0, 1, 6, 7:6 8:1",
        "2.5, 3, 0, 4:2.5 6:2.5 9:2.5 11:2.5",
        "0.5, 3, 0, 2:0.5 2:0.5 3:0.5 3:0.5"
    })
    void timerFollowsItsIntervalRepeatAndDelay(float interval, int repeat, float delay, String calls) {
        long start = director.getTotalFrames() - 1;
        scene.schedule(
                dt -> journal.note(director.getTotalFrames() - start + ":" + dt * 64),
                interval * FRAME,
                repeat,
                delay * FRAME,
                "timer");
        step(30);
        assertThat(String.join(" ", journal.take()).replace(".0", "")).isEqualTo(calls);
    }

    @Test
    void frameRunsActionsThenUpdatesByPriorityThenTimersThenPostedTasks() {
        scene.schedule(dt -> journal.note("timer"), 0, "timer");
        step(1);
        director.runOnGameThread(() -> {
            journal.note("posted");
            director.runOnGameThread(journal.noting("next frame"));
        });
        add().scheduleUpdateWithPriority(dt -> journal.note("five"), 5);
        add().scheduleUpdate(dt -> journal.note("zero"));
        add().scheduleUpdateWithPriority(dt -> journal.note("lowest"), Integer.MIN_VALUE);
        add().scheduleUpdate(dt -> journal.note("zero later"));
        scene.runAction(new CallFunc(journal.noting("action")));
        step(1);
        journal.expect("action", "lowest", "zero", "zero later", "five", "timer", "posted");
    }

    @Test
    void oneShotTimerCanScheduleItselfAgainUnderItsKey() {
        chain(10);
        step(100);
        assertThat(journal.take()).hasSize(10);
        assertThat(scene.isScheduled("chain")).isFalse();
    }

    @Test
    void timerThatCancelsItselfMakesNoCatchUpCalls() {
        scene.schedule(
                dt -> {
                    journal.note("called");
                    scene.unschedule("quick");
                },
                0.01f,
                "quick");
        game.step(3, 0.1);
        journal.expect("called");
    }

    @Test
    void schedulingALiveKeyRestartsItWithTheNewCallback() {
        scene.schedule(dt -> journal.note("old"), 4 * FRAME, "timer");
        step(4);
        scene.schedule(dt -> journal.note("new"), 4 * FRAME, "timer");
        step(4);
        journal.expect();
        step(1);
        journal.expect("new");
    }

    @Test
    void sixtiethsOfASecondAddUpToHalves() {
        scene.schedule(dt -> journal.note("half"), 0.5f, "half");
        game.step(1 + 60 * 60);
        assertThat(journal.take()).hasSize(120);
    }

    @Test
    void anyObjectCanBeScheduledPausedAndUnscheduled() {
        Scheduler scheduler = director.getScheduler();
        Object target = new Object();
        scheduler.scheduleUpdate(dt -> journal.note("update"), target, 0);
        scheduler.schedule(dt -> journal.note("timer"), target, 0, "timer");
        game.show(new Scene());
        step(1);
        journal.expect("update", "update", "timer");

        scheduler.pauseTarget(target);
        step(3);
        scheduler.resumeTarget(target);
        scheduler.unscheduleUpdate(target);
        step(1);
        scheduler.unscheduleAllForTarget(target);
        step(1);
        journal.expect("timer");
    }

    @Test
    void pauseHoldsANodeButNotItsChildren() {
        scene.scheduleUpdate(dt -> journal.note("parent"));
        add().scheduleUpdate(dt -> journal.note("child"));
        scene.pause();
        step(1);
        scene.resume();
        step(1);
        journal.expect("child", "parent", "child");
    }

    private void chain(int links) {
        if (links > 0) {
            scene.scheduleOnce(
                    dt -> {
                        journal.note("link");
                        chain(links - 1);
                    },
                    0.05f,
                    "chain");
        }
    }
}
