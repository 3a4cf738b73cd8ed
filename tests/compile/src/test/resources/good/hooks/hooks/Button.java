package hooks;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnTap;
import dev.copra.event.Touch;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
class Button extends Node {
    @OnTap
    void tap(Touch touch, Journal journal) {
        journal.add("tap");
    }

    @OnKeyDown({Key.A, Key.B, Key.A})
    boolean down(Key key, Journal journal) {
        journal.add("down " + key);
        return key == Key.A;
    }

    @OnKeyUp
    void up(Journal journal, Key key) {
        journal.add("up " + key);
    }
}
