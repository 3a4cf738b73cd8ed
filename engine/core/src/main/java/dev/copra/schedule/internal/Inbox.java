package dev.copra.schedule.internal;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The one queue through which other threads reach a game. */
public final class Inbox {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Runnable wake;
    private Runnable first = () -> {};

    public Inbox(Runnable wake) {
        this.wake = wake;
    }

    /** Queues a task. Safe on any thread. */
    public void post(Runnable task) {
        tasks.add(task);
        wake.run();
    }

    /** Sets what runs before the tasks of every drain. */
    public void startEachDrainWith(Runnable first) {
        this.first = first;
    }

    /** Runs the tasks that were queued before this call, in order. */
    public void drain() {
        int queued = tasks.isEmpty() ? 0 : tasks.size();
        first.run();
        for (int left = queued; left > 0; left--) {
            tasks.remove().run();
        }
    }
}
