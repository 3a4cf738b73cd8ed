package dev.copra.app;

import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.internal.Preloaders;
import dev.copra.platform.internal.GameThread;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Loads files into the caches while frames go on: images, sprite sheets, animation and particle plists, maps, fonts and
 * sounds, each known by its extension. Of any other file it checks only that it is there.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class AssetLoader {
    private final Preloaders preloaders;
    private final GameThread thread;

    AssetLoader(Preloaders preloaders, GameThread thread) {
        this.preloaders = preloaders;
        this.thread = thread;
    }

    /** Starts to load files. Nothing arrives, and no error either, before this returns. */
    public Loading preload(String... filenames) {
        return preload(List.of(filenames));
    }

    /** Starts to load a list of files. A name that is there twice counts once. */
    public Loading preload(List<String> filenames) {
        thread.check();
        return new Loading(List.copyOf(new LinkedHashSet<>(filenames)), preloaders, thread);
    }
}
