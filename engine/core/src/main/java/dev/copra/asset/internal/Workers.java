package dev.copra.asset.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A game's loading threads. Results reach the game's thread in the order in which they were asked for. Every method is
 * called on that thread.
 */
public final class Workers {
    private static final int MAX_THREADS = 4;
    private static final int IDLE_SECONDS = 5;
    private static final int CLOSING_MILLIS = 5000;

    private final Executor gameThread;
    private final boolean stepped;
    private final ThreadPoolExecutor pool;
    private final List<Thread> threads = new ArrayList<>();
    private final Queue<Job> jobs = new ArrayDeque<>();
    private Runnable beforeDelivery = () -> {};
    private boolean deliveryPosted;

    /** Work whose result is a step for the game's thread. */
    public final class Job {
        private final FutureTask<Runnable> task;
        private final Consumer<Throwable> failed;

        private Job(Callable<Runnable> work, Consumer<Throwable> failed) {
            this.failed = failed;
            task = new FutureTask<>(work) {
                @Override
                protected void done() {
                    if (!stepped) {
                        gameThread.execute(Workers.this::deliverReady);
                    }
                }
            };
        }

        /** Drops the result. Work in progress is not interrupted, since that would close archives that it shares. */
        public void cancel() {
            if (jobs.remove(this)) {
                task.cancel(false);
                postDelivery();
            }
        }

        /** Waits for this job and those before it, and delivers them now. */
        public void finish() {
            while (jobs.contains(this)) {
                deliverNext();
            }
        }
    }

    /**
     * Creates workers that have no thread until there is work.
     *
     * @param gameThread the game's queue
     * @param stepped whether each frame waits for exactly one result, so that a run comes out the same every time
     */
    public Workers(Executor gameThread, boolean stepped) {
        this.gameThread = gameThread;
        this.stepped = stepped;
        int count = Math.max(1, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors() - 1));
        pool = new ThreadPoolExecutor(
                count, count, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);
        pool.allowCoreThreadTimeOut(true);
    }

    /** Starts work, unless the game has ended. What it throws goes to {@code failed}, on the game's thread. */
    public Job submit(Callable<Runnable> work, Consumer<Throwable> failed) {
        Job job = new Job(work, failed);
        if (!pool.isShutdown()) {
            jobs.add(job);
            pool.execute(job.task);
            if (stepped) {
                postDelivery();
            }
        }
        return job;
    }

    /** Sets what is told of each result that arrives by itself, and not because the game waits for it. */
    public void beforeEachDelivery(Runnable listener) {
        beforeDelivery = listener;
    }

    /** Waits for the oldest job and delivers it now, or returns false if there is none. */
    public boolean deliverOne() {
        if (jobs.isEmpty()) {
            return false;
        }
        beforeDelivery.run();
        deliverNext();
        return true;
    }

    /** Drops all work, and waits for the threads to end, so that none is still in a decoder that is about to close. */
    public void close() {
        while (!jobs.isEmpty()) {
            jobs.remove().task.cancel(false);
        }
        pool.shutdown();
        List<Thread> started;
        synchronized (threads) {
            started = new ArrayList<>(threads);
        }
        try {
            for (Thread thread : started) {
                thread.join(CLOSING_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Thread newThread(Runnable loop) {
        Thread thread = new Thread(loop, "copra-loader");
        thread.setDaemon(true);
        synchronized (threads) {
            threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
            threads.add(thread);
        }
        return thread;
    }

    private void postDelivery() {
        if (!deliveryPosted && !jobs.isEmpty()) {
            deliveryPosted = true;
            gameThread.execute(() -> {
                deliveryPosted = false;
                if (!stepped) {
                    deliverReady();
                } else {
                    deliverOne();
                }
            });
        }
    }

    private void deliverReady() {
        // What a callback asks for waits for the next frame, or a chain of them could hold this one for ever.
        for (int left = jobs.size();
                left > 0 && !jobs.isEmpty() && jobs.element().task.isDone();
                left--) {
            deliverOne();
        }
    }

    private void deliverNext() {
        Job job = jobs.remove();
        if (stepped) {
            postDelivery();
        }
        Runnable step;
        try {
            step = await(job.task);
        } catch (ExecutionException e) {
            job.failed.accept(e.getCause() != null ? e.getCause() : e);
            return;
        }
        step.run();
    }

    /** Waits through interruptions, and passes them on. */
    private static Runnable await(FutureTask<Runnable> task) throws ExecutionException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
