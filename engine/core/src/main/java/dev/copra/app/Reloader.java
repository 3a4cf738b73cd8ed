package dev.copra.app;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Names;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Log;
import dev.copra.scene.internal.Stage;
import dev.copra.schedule.internal.Inbox;
import dev.copra.script.ScriptException;
import dev.copra.script.internal.Scripting;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Brings changed scripts and assets into a running game, and keeps it running through their errors. */
final class Reloader {
    private static final long POLL_MILLIS = 150;

    private final Stage stage;
    private final SceneStack scenes;
    private final Scripting scripting;
    private final AssetReloading assets;
    private final ErrorBanner banner;
    private final Set<String> failedSheets = new HashSet<>();
    private final Set<String> errors = new HashSet<>();
    private final Thread watcher;
    private @Nullable Runnable failedStart;

    /** @throws HostException if there is no such folder */
    Reloader(String folder, Stage stage, SceneStack scenes, Inbox inbox) {
        File root = new File(folder).getAbsoluteFile();
        if (folder.isEmpty() || !root.isDirectory()) {
            throw new HostException(
                    "-Dcopra.watch=" + folder + " is not understood: give the folder of the game's assets.");
        }
        this.stage = stage;
        this.scenes = scenes;
        scripting = stage.services.get(Scripting.class);
        scripting.setErrorHandler(this::report);
        assets = new AssetReloading(stage, scenes);
        banner = new ErrorBanner(stage);
        FolderWatcher files = new FolderWatcher(root.toPath().normalize());
        watcher = new Thread(() -> watch(files, inbox), "copra-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Runs the startup script. If it fails, it runs afresh when a file has changed. */
    void start(Runnable script) {
        failedStart = null;
        try {
            script.run();
        } catch (ScriptException error) {
            failedStart = script;
            report(error);
        }
    }

    void close() {
        watcher.interrupt();
        banner.hide();
    }

    private void watch(FolderWatcher files, Inbox inbox) {
        try {
            while (true) {
                Thread.sleep(POLL_MILLIS);
                List<Path> changed = files.poll();
                if (!changed.isEmpty()) {
                    inbox.post(() -> reload(changed));
                }
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    private void reload(List<Path> changed) {
        errors.clear();
        banner.hide();
        FileUtils files = stage.services.get(FileUtils.class);
        files.purgeCachedEntries();
        Runnable start = failedStart;
        // A sheet needs its image first, and one that was saved before its image is tried again.
        Set<String> paths = new LinkedHashSet<>();
        changed.stream()
                .map(file -> files.fullPathForFilename(file.toString()))
                .sorted(Comparator.comparing(path -> !AssetReloading.IMAGES.contains(Names.extension(path))))
                .forEach(paths::add);
        paths.addAll(failedSheets);
        failedSheets.clear();
        for (String path : paths) {
            try {
                if (assets.reload(path) || (start == null && scripting.reload(path))) {
                    Log.info("reloaded " + path);
                }
            } catch (ScriptException | AssetException error) {
                if (AssetReloading.OTHERS.contains(Names.extension(path))) {
                    failedSheets.add(path);
                }
                report(error);
            }
        }
        if (start != null) {
            scripting.restart();
            scenes.clear();
            start(start);
        }
    }

    /** An update that fails does so every frame, and is reported once. */
    private void report(RuntimeException error) {
        String message = String.valueOf(error.getMessage());
        if (errors.add(message.split("\n", 2)[0])) {
            Log.error(message);
            banner.show(message);
        }
    }
}
