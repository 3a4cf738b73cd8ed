package hooks;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
class Lifecycle extends Node {
    @OnReady
    void ready(Journal journal) {
        journal.add("ready");
    }

    @OnEnter
    void second(Journal journal) {
        journal.add("enter 1");
    }

    @OnEnter
    @OnForeground
    protected void first(Director director, Journal journal) {
        journal.add(director == Director.getInstance() ? "enter 2 or foreground" : "another director");
    }

    @OnEnterTransitionDidFinish
    public void arrived(Journal journal) {
        journal.add("arrived");
    }

    @OnBackground
    void background(Journal journal) {
        journal.add("background");
    }

    @OnExitTransitionDidStart
    void leaving(Journal journal) {
        journal.add("leaving");
    }

    @OnExit
    void exit(Journal journal) throws IllegalStateException, AssertionError {
        journal.add("exit");
    }

    @OnCleanup
    void cleanup(Journal journal) {
        journal.add("cleanup");
    }
}
