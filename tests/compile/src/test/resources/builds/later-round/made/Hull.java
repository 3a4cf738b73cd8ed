package made;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;

@GameNode
public abstract class Hull extends Node {
    @OnEnter
    public void launch(Journal journal) {
        journal.add("hull");
    }
}
