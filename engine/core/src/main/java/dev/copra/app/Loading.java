package dev.copra.app;

import dev.copra.annotations.Scriptable;
import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Preloaders;
import dev.copra.asset.internal.Workers;
import dev.copra.platform.internal.GameThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Files on their way into the caches. They arrive in order, and the callbacks run on the game's thread. In a test or a
 * fixed-step run, exactly one file arrives in each frame.
 */
@Scriptable(value = "cc", properties = false)
public final class Loading {
    private final GameThread thread;
    private final int total;
    private final Batch batch = new Batch();
    private final Deque<Workers.Job> pending = new ArrayDeque<>();
    private final List<AssetException> errors = new ArrayList<>();
    private Consumer<Loading> onProgress = loading -> {};
    private Runnable onComplete = () -> {};
    private @Nullable Consumer<AssetException> onError;
    private int finished;
    private boolean done;
    private boolean cancelled;

    Loading(List<String> names, Preloaders preloaders, GameThread thread) {
        this.thread = thread;
        total = names.size();
        for (String name : names) {
            pending.add(preloaders.submit(
                    name, preloaders.forFile(name), batch, () -> arrive(null), error -> arrive(error)));
        }
        if (names.isEmpty()) {
            pending.add(preloaders.later(() -> arrive(null)));
        }
    }

    /** Sets what runs after each file, and returns this. */
    public Loading onProgress(Consumer<Loading> callback) {
        thread.check();
        onProgress = callback;
        return this;
    }

    /** Sets what runs after the last file, and returns this. If that has arrived already, it runs at once. */
    public Loading onComplete(Runnable callback) {
        thread.check();
        onComplete = callback;
        if (done) {
            callback.run();
        }
        return this;
    }

    /**
     * Sets what is told of a file that does not load, and returns this. The other files then go on, and the loading
     * completes. Without one, the loading is cancelled and the error is thrown on the game's thread.
     */
    public Loading onError(Consumer<AssetException> callback) {
        thread.check();
        onError = callback;
        return this;
    }

    /** Returns the share of the files that have arrived or failed, from 0 to 1. */
    public float getProgress() {
        thread.check();
        return done ? 1 : (float) finished / Math.max(1, total);
    }

    /** Returns how many files have arrived or failed. */
    public int getFinishedCount() {
        thread.check();
        return finished;
    }

    /** Returns how many files there are. */
    public int getTotalCount() {
        return total;
    }

    /** Returns the errors so far. The list cannot be changed. */
    public List<AssetException> getErrors() {
        thread.check();
        return List.copyOf(errors);
    }

    /** Returns whether every file has arrived or failed. A cancelled loading is never done. */
    public boolean isDone() {
        thread.check();
        return done;
    }

    /** Returns whether it was cancelled before it was done. */
    public boolean isCancelled() {
        thread.check();
        return cancelled;
    }

    /** Gives up the files that have not arrived, and runs no more callbacks. Those that have arrived stay cached. */
    public void cancel() {
        thread.check();
        if (!done && !cancelled) {
            cancelled = true;
            while (!pending.isEmpty()) {
                pending.remove().cancel();
            }
            batch.end();
        }
    }

    /** Holds the game until the remaining files, and any that were asked for earlier, have arrived. Callbacks run. */
    public void finish() {
        thread.check();
        if (!pending.isEmpty()) {
            pending.getLast().finish();
        }
    }

    private void arrive(@Nullable AssetException error) {
        pending.remove();
        boolean last = pending.isEmpty();
        finished = Math.min(total, finished + 1);
        if (error != null) {
            report(error);
        }
        if (last) {
            runLastSteps();
            done = !cancelled;
        }
        Runnable complete = onComplete;
        if (!cancelled) {
            onProgress.accept(this);
        }
        if (last && done) {
            complete.run();
        }
    }

    private void runLastSteps() {
        for (Runnable step : batch.end()) {
            try {
                if (!cancelled) {
                    step.run();
                }
            } catch (AssetException e) {
                report(e);
            }
        }
    }

    private void report(AssetException error) {
        errors.add(error);
        if (onError == null) {
            cancel();
            throw error;
        }
        onError.accept(error);
    }
}
