package library;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnKeyDown;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
public abstract class Enemy extends Node {
    @OnEnter
    protected void zulu(Journal journal) {
        journal.add("enemy zulu");
    }

    @OnEnter
    void alpha(Journal journal) {
        journal.add("enemy alpha");
    }

    @OnEnter
    void widened(Journal journal) {}

    @OnKeyDown(Key.A)
    public void key(Key key, Journal journal) {
        journal.add("key " + key);
    }
}
