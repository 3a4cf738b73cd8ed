package dev.copra.samples.platformer;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.TextureCache;
import java.util.List;

/** The game's delegate. The level is in pixels of its art, and a camera enlarges it to the design. */
@GameDelegate(
        title = "Castaway",
        designWidth = Platformer.WIDTH,
        designHeight = Platformer.HEIGHT,
        searchPaths = "platformer")
class Platformer {
    static final int WIDTH = 960;
    static final int HEIGHT = 576;

    @OnLaunch
    void launch(Director director, TextureCache textures, SpriteFrameCache frames, SimpleAudioEngine audio) {
        textures.setPixelArt(true);
        frames.addSpriteFramesWithFile("cast.json");
        List.of("jump.wav", "coin.wav", "hurt.wav", "win.wav").forEach(audio::preloadEffect);
        audio.setBackgroundMusicVolume(0.5f);
        director.runWithScene(TitleSceneFactory.create());
    }
}
