package dev.copra.tests.behaviour;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Node;

/** A node that notes each moment of its life under its name. */
@GameNode
class Probe extends Node {
    Probe(String name) {
        setName(name);
    }

    @OnReady
    void ready(Journal journal) {
        journal.note(getName() + " ready");
    }

    @OnEnter
    void enter(Journal journal) {
        journal.note(getName() + " enter");
    }

    @OnEnterTransitionDidFinish
    void entered(Journal journal) {
        journal.note(getName() + " entered");
    }

    @OnExitTransitionDidStart
    void leaving(Journal journal) {
        journal.note(getName() + " leaving");
    }

    @OnExit
    void exit(Journal journal) {
        journal.note(getName() + " exit");
    }

    @OnCleanup
    void cleanup(Journal journal) {
        journal.note(getName() + " cleanup");
    }
}
