package dev.copra.tests.behaviour;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnTap;
import dev.copra.scene.Node;

/** A box of 100 by 100 points that notes its taps under its name. */
@GameNode
class Button extends Node {
    Runnable onTap = () -> {};

    Button(String name, float x, float y) {
        setName(name);
        setContentSize(100, 100);
        setPosition(x, y);
    }

    @OnTap
    void tapped(Journal journal) {
        journal.note(getName() + " tapped");
        onTap.run();
    }
}
