package stars;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Director;
import dev.copra.tests.compile.Journal;

@GameDelegate(title = "Stars", designWidth = 480, designHeight = 320, policy = ResolutionPolicy.NO_BORDER)
final class Stars {
    @OnLaunch
    boolean launch(Director director) {
        director.runWithScene(SkyFactory.create());
        return true;
    }

    @OnBackground
    void save(Journal journal) {
        journal.add("save");
    }
}
