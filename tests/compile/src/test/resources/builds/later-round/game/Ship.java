package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.tests.compile.Journal;
import made.Hull;

@GameNode
class Ship extends Hull {
    @OnEnter
    void enter(Journal journal) {
        journal.add("ship");
    }
}
