package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.scene.Node;

/** Removes its node from the parent, with cleanup. */
public class RemoveSelf extends ActionInstant {
    /** Creates the action. */
    @Create
    public RemoveSelf() {}

    @Override
    protected final void execute(Node target) {
        target.removeFromParent();
    }
}
