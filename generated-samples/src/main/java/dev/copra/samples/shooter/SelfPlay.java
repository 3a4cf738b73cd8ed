package dev.copra.samples.shooter;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;

/** The game with its autopilot at the controls, for a machine that has no display. */
@GameDelegate(designWidth = Shooter.WIDTH, designHeight = Shooter.HEIGHT, fps = 30, searchPaths = "shooter")
class SelfPlay {
    @OnLaunch
    void launch(Director director, Preferences preferences) {
        director.provide(HighScore.class, new HighScore(preferences));
        director.runWithScene(PlaySceneFactory.createWithAutopilot());
    }
}
