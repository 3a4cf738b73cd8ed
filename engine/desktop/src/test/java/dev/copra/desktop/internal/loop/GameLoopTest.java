package dev.copra.desktop.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.FakeGame;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the loop on a clock that moves only while the loop waits or a frame works. */
class GameLoopTest {
    private static final long MS = 1_000_000;

    private final SteppedClock clock = new SteppedClock();
    private final GameLoop loop = new GameLoop();
    private final FakeSurface surface = new FakeSurface();
    private final List<Long> frameTimes = new ArrayList<>();
    private IntConsumer duringFrame = frame -> {};
    private Runnable duringPosted = () -> {};

    private final FakeGame game = new FakeGame() {
        @Override
        public boolean frame() {
            frameTimes.add(now());
            duringFrame.accept(frameTimes.size());
            return true;
        }

        @Override
        public void runPosted() {
            super.runPosted();
            duringPosted.run();
        }

        @Override
        protected void report(String event) {
            log.add(event + "@" + now());
        }
    };

    @BeforeEach
    void tenMillisecondsAFrame() {
        game.interval = 10 * MS;
    }

    @Test
    void lateWakingAndSlowFramesDoNotAddUp() {
        surface.oversleep = MS;
        duringFrame = frame -> clock.advance(3 * MS);
        runUntil(10_005);
        assertThat(frameTimes).hasSize(1001).startsWith(0L, 11L, 21L).endsWith(10_001L);
    }

    @Test
    void waitsOncePerFrame() {
        runUntil(995);
        assertThat(frameTimes).hasSize(100);
        assertThat(surface.waits).isEqualTo(100);
    }

    @Test
    void aStallIsNotFollowedByABurst() {
        duringFrame = frame -> clock.advance(frame == 2 ? 503 * MS : 0);
        runUntil(540);
        assertThat(frameTimes).containsExactly(0L, 10L, 513L, 523L, 533L);
    }

    @Test
    void worksWhereTheClockWrapsAround() {
        long start = Long.MAX_VALUE - 15 * MS;
        surface.at(35, () -> surface.closeRequested = true);
        loop.runPaced(game, surface, () -> start + clock.getAsLong());
        assertThat(frameTimes).containsExactly(0L, 10L, 20L, 30L);
    }

    @Test
    void aNewIntervalCountsFromTheLastFrame() {
        duringFrame = frame -> game.interval = frame >= 2 ? 1000 * MS : 10 * MS;
        runUntil(2500);
        assertThat(frameTimes).containsExactly(0L, 10L, 1010L, 2010L);
    }

    @Test
    void aShorterIntervalDoesNotWaitOutTheLongOne() {
        game.interval = 1000 * MS;
        surface.at(300, () -> game.interval = 10 * MS);
        runUntil(325);
        assertThat(frameTimes).containsExactly(0L, 300L, 310L, 320L);
    }

    @Test
    void atOneTickASecondEventsAreAnsweredAtOnceAndAddNoTicks() {
        game.interval = 1000 * MS;
        surface.at(250, () -> surface.damaged = true);
        surface.at(1400, () -> onAnotherThread(loop::wake));
        runUntil(2100);
        assertThat(frameTimes).containsExactly(0L, 1000L, 2000L);
        assertThat(game.log).containsExactly("redraw@250", "posted@1400");
        assertThat(now()).isEqualTo(2100);
    }

    @Test
    void aStoppedGameWaitsForEventsAndResumes() {
        surface.at(15, () -> game.animating = false);
        surface.at(5000, () -> surface.damaged = true);
        surface.at(600_000, () -> game.animating = true);
        runUntil(600_015);
        assertThat(frameTimes).containsExactly(0L, 10L, 600_000L, 600_010L);
        assertThat(game.log).containsExactly("redraw@5000");
        assertThat(surface.waits).isEqualTo(6);
    }

    @Test
    void aWakeBeforeTheRunIsNotLost() {
        game.animating = false;
        onAnotherThread(loop::wake);
        runUntil(100);
        assertThat(game.log).containsExactly("posted@0");
    }

    @Test
    void aWakeWhilePostedWorkRunsIsNotLost() {
        game.animating = false;
        duringPosted = () -> {
            duringPosted = () -> {};
            onAnotherThread(loop::wake);
        };
        surface.at(40, () -> onAnotherThread(loop::wake));
        runUntil(100);
        assertThat(game.log).containsExactly("posted@40", "posted@40");
    }

    @Test
    void workThatPostsItselfAgainRunsOnceAnIntervalWhileStopped() {
        game.animating = false;
        duringPosted = loop::wake;
        loop.wake();
        runUntil(25);
        assertThat(game.log).containsExactly("posted@0", "posted@10", "posted@20");
    }

    @Test
    void aGameThatEndsIsNeitherShownNorWaitedFor() {
        game.interval = 1000 * MS;
        duringFrame = frame -> game.ended = true;
        runUntil(5000);
        assertThat(now()).isZero();
        assertThat(surface.presented).isZero();
    }

    @Test
    void stopWakesTheSurfaceAndEndsTheRun() {
        surface.at(25, () -> onAnotherThread(loop::stop));
        runUntil(5000);
        assertThat(now()).isEqualTo(25);
        assertThat(surface.wakes).isOne();
    }

    @Test
    void anInterruptEndsTheRunAndIsKeptFromTheShutdown() {
        surface.at(25, Thread.currentThread()::interrupt);
        runUntil(5000);
        assertThat(Thread.interrupted()).isFalse();
        assertThat(loop.wasInterrupted()).isTrue();
        assertThat(now()).isEqualTo(25);
    }

    @Test
    void fixedStepsNeverWaitAndCountWhileStopped() {
        duringFrame = frame -> game.animating = frame < 2;
        loop.runFixed(game, surface, clock, 3);
        assertThat(frameTimes).containsExactly(10L, 20L);
        assertThat(game.log).containsExactly("posted@30");
        assertThat(surface.waits).isZero();
    }

    private long now() {
        return clock.getAsLong() / MS;
    }

    private void runUntil(long millis) {
        surface.at(millis, () -> surface.closeRequested = true);
        loop.runPaced(game, surface, clock);
    }

    private static void onAnotherThread(Runnable work) {
        CompletableFuture.runAsync(work, task -> new Thread(task).start()).join();
    }

    private final class FakeSurface implements Surface {
        final TreeMap<Long, Runnable> events = new TreeMap<>();
        long oversleep;
        int waits;
        int wakes;
        int presented;
        boolean damaged;
        boolean closeRequested;

        void at(long millis, Runnable event) {
            events.put(millis * MS, event);
        }

        @Override
        public void pump(HostedGame hosted, long waitNanos) {
            waits += waitNanos > 0 ? 1 : 0;
            if (!events.isEmpty() && events.firstKey() - clock.getAsLong() <= waitNanos) {
                clock.advance(Math.max(0, events.firstKey() - clock.getAsLong()));
                events.pollFirstEntry().getValue().run();
            } else if (waitNanos > 0) {
                clock.advance(waitNanos + oversleep);
            }
        }

        @Override
        public void wake() {
            wakes++;
        }

        @Override
        public boolean isDamaged() {
            return damaged;
        }

        @Override
        public void present() {
            damaged = false;
            presented++;
        }

        @Override
        public boolean isCloseRequested() {
            return closeRequested;
        }

        @Override
        public Image capture(HostedGame hosted) {
            throw new AssertionError("The loop takes no screenshots.");
        }

        @Override
        public void close() {}
    }
}
