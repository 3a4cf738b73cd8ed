package dev.copra.samples.shooter;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;

/** The game's delegate. Every position in the game is in points of its design, whatever the window's size. */
@GameDelegate(title = "Rockfall", designWidth = Shooter.WIDTH, designHeight = Shooter.HEIGHT, searchPaths = "shooter")
class Shooter {
    static final int WIDTH = 960;
    static final int HEIGHT = 640;

    @OnLaunch
    void launch(Director director, Preferences preferences) {
        director.provide(HighScore.class, new HighScore(preferences));
        director.runWithScene(TitleSceneFactory.create());
    }
}
