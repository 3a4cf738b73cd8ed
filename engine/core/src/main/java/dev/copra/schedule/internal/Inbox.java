package dev.copra.schedule.internal;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The one queue through which other threads reach a game. */
public final class Inbox {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Runnable wake;

    public Inbox(Runnable wake) {
        this.wake = wake;
    }

    /** Queues a task. Safe on any thread. */
    public void post(Runnable task) {
        tasks.add(task);
        wake.run();
    }

    /** Runs the tasks that were queued before this call, in order. */
    public void drain() {
        for (int left = tasks.isEmpty() ? 0 : tasks.size(); left > 0; left--) {
            tasks.remove().run();
        }
    }
}
