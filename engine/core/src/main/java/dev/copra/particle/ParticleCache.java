package dev.copra.particle;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Plist;
import dev.copra.asset.internal.Preloader;
import dev.copra.asset.internal.Preloaders;
import dev.copra.asset.internal.Value;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.GameThread;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import java.util.HashMap;
import java.util.Map;

/** Keeps the particle files that have been read, so that making a system for each explosion reads none again. */
@Service
@Scriptable(value = "cc", properties = false)
public final class ParticleCache {
    private final FileUtils files;
    private final ParticleTextures textures;
    private final Preloader images;
    private final GameThread thread;
    private final Map<String, Value> byPath = new HashMap<>();

    /** What a file gives one system. The emitter is that system's own. */
    record Design(Emitter emitter, Vec2 position, Texture2D texture) {}

    /** For the engine. A game asks for the service. */
    @Hidden
    public ParticleCache(
            FileUtils files, TextureCache textures, ImageCodec codec, Preloaders preloaders, GameThread thread) {
        this.files = files;
        this.textures = new ParticleTextures(files, textures, codec);
        this.thread = thread;
        images = preloaders.forFile("any.png");
        preloaders.registerByKey("maxParticles", this::preload);
    }

    /** Returns how many files it keeps. Their pictures are in the {@link TextureCache}. */
    public int getCachedCount() {
        thread.check();
        return byPath.size();
    }

    /** Forgets every file. The systems that were made from them go on. */
    public void purgeCachedData() {
        thread.check();
        byPath.clear();
    }

    Design get(String filename) {
        thread.check();
        String path = files.requireFullPath(filename);
        Value kept = byPath.get(path);
        Value file = kept != null ? kept : Plist.parse(path, files.getDataFromFile(path));
        Design design = new Design(EmitterFile.read(file), EmitterFile.position(file), textures.of(file));
        byPath.put(path, file);
        return design;
    }

    private Runnable preload(Value file, Batch batch) {
        // Only to find a mistake now, and not in the middle of the game.
        EmitterFile.read(file);
        EmitterFile.position(file);
        Runnable keepPicture = textures.prepare(file, images, batch);
        return () -> {
            keepPicture.run();
            byPath.put(file.file(), file);
        };
    }
}
