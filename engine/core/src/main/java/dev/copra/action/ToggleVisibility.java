package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Hides a node that is visible, and shows one that is not. */
@Scriptable(value = "cc", properties = false)
public class ToggleVisibility extends ActionInstant {
    /** Creates the action. */
    @Create
    public ToggleVisibility() {}

    @Override
    protected final void execute(Node target) {
        target.setVisible(!target.isVisible());
    }
}
