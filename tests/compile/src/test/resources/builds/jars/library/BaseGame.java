package library;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.tests.compile.Journal;

@GameDelegate
public abstract class BaseGame {
    @OnLaunch
    public void zulu(Journal journal) {
        journal.add("zulu");
    }

    @OnLaunch
    public void alpha(Journal journal) {
        journal.add("alpha");
    }

    @OnLaunch
    protected abstract void mike(Journal journal);
}
