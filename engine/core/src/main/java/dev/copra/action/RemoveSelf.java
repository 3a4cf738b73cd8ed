package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Removes its node from the parent, with cleanup. */
@Scriptable(value = "cc", properties = false)
public class RemoveSelf extends ActionInstant {
    /** Creates the action. */
    @Create
    public RemoveSelf() {}

    @Override
    protected final void execute(Node target) {
        target.removeFromParent();
    }
}
