package dev.copra.tests.behaviour;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnForeground;
import dev.copra.scene.Scene;

/** A scene that notes its comings and goings under its name. */
@GameScene
class ProbeScene extends Scene {
    ProbeScene(String name) {
        setName(name);
    }

    @OnEnter
    void enter(Journal journal) {
        journal.note(getName() + " enter");
    }

    @OnExit
    void exit(Journal journal) {
        journal.note(getName() + " exit");
    }

    @OnCleanup
    void cleanup(Journal journal) {
        journal.note(getName() + " cleanup");
    }

    @OnBackground
    void background(Journal journal) {
        journal.note(getName() + " background");
    }

    @OnForeground
    void foreground(Journal journal) {
        journal.note(getName() + " foreground");
    }
}
