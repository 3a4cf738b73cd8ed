package game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.tests.compile.Journal;
import library.BaseGame;

@GameDelegate
class Stars extends BaseGame {
    @OnLaunch
    void own(Journal journal) {
        journal.add("own");
    }

    @Override
    protected void mike(Journal journal) {
        journal.add("mike");
    }
}
