package hooks;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.event.EventCustom;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
class Listener extends Node {
    record Scored(int points) {}

    record Changed<T>(T value) {}

    @OnEvent
    void hear(Journal journal, Scored event) {
        journal.add("scored " + event.points());
    }

    @OnEvent
    void hear(Changed<?> event, Journal journal) {
        journal.add("changed " + event.value());
    }

    @OnEvent("ping")
    void hear(EventCustom event, Journal journal) {
        journal.add("named " + event.getEventName());
    }

    @OnEvent("pong")
    void hear(Journal journal) {
        journal.add("pong");
    }
}
