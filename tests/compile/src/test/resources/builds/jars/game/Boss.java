package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnKeyDown;
import dev.copra.tests.compile.Journal;
import library.Flyer;

@GameNode
class Boss extends Flyer {
    @OnEnter
    void roar(Journal journal) {
        journal.add("boss roar");
    }

    @Override
    @OnEnter
    protected void zulu(Journal journal) {
        journal.add("boss zulu");
    }

    @Override
    public void widened(Journal journal) {
        journal.add("boss widened");
    }

    @Override
    @OnKeyDown(Key.B)
    public void key(Key key, Journal journal) {
        super.key(key, journal);
    }
}
