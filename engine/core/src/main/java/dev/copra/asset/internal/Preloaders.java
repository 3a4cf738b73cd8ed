package dev.copra.asset.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Knows how to load each type of file in the background. For the game's thread. */
public final class Preloaders {
    /** For a file that no cache keeps: that it was found is all there is to check. */
    private static final Preloader FOUND = (name, path, batch) -> () -> {};

    private final FileUtils files;
    private final Workers workers;
    private final Map<String, Preloader> byExtension = new HashMap<>();
    private final Map<String, BiFunction<Value, Batch, Runnable>> byKey = new ConcurrentHashMap<>();

    public Preloaders(FileUtils files, Workers workers) {
        this.files = files;
        this.workers = workers;
    }

    /** Says how files with some extensions, in lower case and without the dot, are loaded. */
    public void register(Preloader preloader, String... extensions) {
        for (String extension : extensions) {
            byExtension.put(extension, preloader);
        }
    }

    /** Says how a parsed file is loaded that has a key at its top, for a type that shares its extension. */
    public void registerByKey(String key, BiFunction<Value, Batch, Runnable> preloader) {
        byKey.put(key, preloader);
    }

    /** Does what {@link Preloader#prepare} does for a parsed file, which may be of no known type. Safe on any thread. */
    public Runnable prepareByKey(Value top, Batch batch) {
        for (Map.Entry<String, BiFunction<Value, Batch, Runnable>> known : byKey.entrySet()) {
            if (top.isDictionary() && top.has(known.getKey())) {
                return known.getValue().apply(top, batch);
            }
        }
        return () -> {};
    }

    /** Returns the loader for a file's type. */
    public Preloader forFile(String name) {
        return byExtension.getOrDefault(Names.extension(name), FOUND);
    }

    /** Starts to load a file. One of the callbacks follows, never during this call, unless the job is cancelled. */
    public Workers.Job submit(
            String name, Preloader preloader, Batch batch, Runnable loaded, Consumer<AssetException> failed) {
        String path;
        try {
            // Now, since the game may change its search paths before a worker is free.
            path = files.requireFullPath(name);
        } catch (AssetException e) {
            return later(() -> failed.accept(e));
        }
        return workers.submit(
                () -> {
                    Runnable keep = preloader.prepare(name, path, batch);
                    return () -> {
                        try {
                            keep.run();
                        } catch (AssetException e) {
                            failed.accept(e);
                            return;
                        }
                        loaded.run();
                    };
                },
                failure -> failed.accept(
                        failure instanceof AssetException named
                                ? named
                                : new AssetException("Cannot load \"" + name + "\": " + failure, failure)));
    }

    /** Runs a step on the game's thread, after everything that was asked for before it. */
    public Workers.Job later(Runnable step) {
        return workers.submit(() -> step, failure -> {
            throw new IllegalStateException(failure);
        });
    }
}
