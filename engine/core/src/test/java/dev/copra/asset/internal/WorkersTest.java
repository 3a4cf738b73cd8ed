package dev.copra.asset.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The workers of a game that runs in real time, where a frame never waits for them. */
@Timeout(60)
class WorkersTest {
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private final Workers workers = new Workers(inbox::add, false);
    private final List<Object> log = new ArrayList<>();
    private final CountDownLatch slow = new CountDownLatch(1);

    @AfterEach
    void close() {
        slow.countDown();
        workers.close();
    }

    @Test
    void resultsAndFailuresArriveInOrderThroughTheQueue() throws InterruptedException {
        Error failure = new OutOfMemoryError();
        submitSlow();
        workers.submit(
                () -> {
                    throw failure;
                },
                log::add);
        workers.submit(() -> () -> log.add(Thread.currentThread()), log::add);
        for (Runnable posted = inbox.poll(); posted != null; posted = inbox.poll()) {
            posted.run();
        }
        assertThat(log).isEmpty();

        slow.countDown();
        runUntil(3);
        assertThat(log).containsExactly("slow", failure, Thread.currentThread());
    }

    @Test
    void cancellingAJobLetsThoseBehindItArrive() throws InterruptedException {
        Workers.Job first = submitSlow();
        workers.submit(() -> () -> log.add("quick"), log::add);
        first.cancel();
        slow.countDown();
        runUntil(1);
        assertThat(log).containsExactly("quick");
    }

    @Test
    void closingEndsTheThreadsAndDeliversNothing() throws Exception {
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        workers.submit(
                () -> {
                    worker.complete(Thread.currentThread());
                    return () -> log.add("late");
                },
                log::add);
        assertThat(worker.get()).isNotSameAs(Thread.currentThread());
        workers.close();
        workers.submit(() -> () -> log.add("later"), log::add).finish();
        inbox.forEach(Runnable::run);
        assertThat(worker.get().isAlive()).isFalse();
        assertThat(log).isEmpty();
    }

    private Workers.Job submitSlow() {
        return workers.submit(
                () -> {
                    slow.await();
                    return () -> log.add("slow");
                },
                log::add);
    }

    private void runUntil(int results) throws InterruptedException {
        while (log.size() < results) {
            inbox.take().run();
        }
    }
}
