package com.example.coconuts;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;

/** The compiler writes GameLauncher from this, with main. The id names the game's saves and its Android package. */
@GameDelegate(title = "coconuts", id = "com.example.coconuts.game", designWidth = 960, designHeight = 640)
final class Game {
    @OnLaunch
    void launch(Director director) {
        director.runWithScene(BeachFactory.create());
    }
}
