package dev.copra.app;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Preloaders;
import dev.copra.asset.internal.Workers;
import dev.copra.audio.internal.Mixer;
import dev.copra.particle.ParticleCache;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.TextureCache;
import dev.copra.scene.internal.ServiceRegistry;
import dev.copra.scene.internal.Stage;
import dev.copra.text.internal.FontCache;
import dev.copra.tilemap.internal.MapPreloader;

/** What concerns all of a game's caches at once: loading into them in the background, their size, and purging. */
final class Caches {
    private Caches() {}

    /** Provides the caches of pictures and the loader, to a stage that has its files, fonts and sound. */
    static void provide(Stage stage, ImageCodec codec, Workers workers) {
        ServiceRegistry services = stage.services;
        FileUtils files = services.get(FileUtils.class);
        Preloaders preloaders = new Preloaders(files, workers);
        TextureCache textures = new TextureCache(files, codec, preloaders, stage.thread);
        SpriteFrameCache frames = new SpriteFrameCache(files, textures, stage.thread);
        services.provide(TextureCache.class, textures);
        services.provide(SpriteFrameCache.class, frames);
        services.provide(AnimationCache.class, new AnimationCache(files, frames, preloaders, stage.thread));
        services.provide(ParticleCache.class, new ParticleCache(files, textures, codec, preloaders, stage.thread));
        services.provide(AssetLoader.class, new AssetLoader(preloaders, stage.thread));

        // A font decodes nothing until it is drawn, and its library belongs to the game's thread.
        FontCache fonts = services.get(FontCache.class);
        preloaders.register((name, path, batch) -> () -> fonts.get(path), "ttf", "otf", "ttc");
        preloaders.register((name, path, batch) -> () -> fonts.getBMFont(path, codec, textures), "fnt");

        preloaders.register(new MapPreloader(files, preloaders.forFile("any.png")), "tmx", "tmj");

        Mixer mixer = services.get(Mixer.class);
        preloaders.register(
                (name, path, batch) -> {
                    mixer.preload(path);
                    return () -> {};
                },
                "wav",
                "ogg",
                "mp3");
    }

    static void purge(ServiceRegistry services) {
        services.get(SpriteFrameCache.class).removeUnusedSpriteFrames();
        services.get(TextureCache.class).removeUnusedTextures();
        services.get(ParticleCache.class).purgeCachedData();
        services.get(FontCache.class).purge();
        services.get(Mixer.class).unloadUnused();
        services.get(FileUtils.class).purgeCachedEntries();
    }

    static long bytes(ServiceRegistry services) {
        return services.get(TextureCache.class).getCachedBytes()
                + services.get(Mixer.class).cachedBytes();
    }
}
