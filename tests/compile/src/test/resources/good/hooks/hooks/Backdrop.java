package hooks;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTouch;
import dev.copra.event.Touch;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
class Backdrop extends Node {
    int watched;
    int claimed;

    @OnTouch
    void watch(Touch touch) {
        watched++;
    }

    @OnTouch
    boolean claim() {
        claimed++;
        return true;
    }

    @OnKeyDown
    void down(Key key, Journal journal) {
        journal.add("behind " + key);
    }
}
