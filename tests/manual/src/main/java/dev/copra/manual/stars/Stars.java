package dev.copra.manual.stars;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;

@GameDelegate(title = "Stars", designWidth = 480, designHeight = 320)
final class Stars {
    @OnLaunch
    void launch(Director director) {
        director.runWithScene(TitleFactory.create());
    }

    @OnBackground
    void remember(Preferences preferences) {
        preferences.setBoolForKey("played", true);
    }
}
