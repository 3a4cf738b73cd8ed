package launchers;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.tests.compile.Journal;

@GameDelegate
abstract class Base {
    @OnLaunch
    void zulu(Journal journal) {
        journal.add("base zulu");
    }

    @OnLaunch
    abstract boolean alpha(Journal journal);

    @OnShutdown
    void close(Journal journal) {
        journal.add("base close");
    }
}
