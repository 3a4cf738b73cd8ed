package launchers;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Director;
import dev.copra.tests.compile.Journal;

@GameDelegate(
        title = "Full",
        id = "com.example.full-game",
        designWidth = 16384,
        designHeight = 1,
        policy = ResolutionPolicy.FIXED_WIDTH,
        fps = 1000,
        displayStats = true,
        searchPaths = "hd")
class Full<T> extends Base {
    private final Journal early = Director.getInstance().getService(Journal.class);

    Full() {
        early.add("constructed");
    }

    @OnLaunch
    void last() {
        early.add("last");
    }

    @Override
    @OnLaunch
    boolean alpha(Journal journal) {
        journal.add("alpha");
        return true;
    }

    @Override
    void close(Journal journal) {
        journal.add("close");
    }

    @OnBackground
    @OnForeground
    @Deprecated
    void either() {
        early.add("either");
    }
}
