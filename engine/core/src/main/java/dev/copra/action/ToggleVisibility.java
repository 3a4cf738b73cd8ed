package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.scene.Node;

/** Hides a node that is visible, and shows one that is not. */
public class ToggleVisibility extends ActionInstant {
    /** Creates the action. */
    @Create
    public ToggleVisibility() {}

    @Override
    protected final void execute(Node target) {
        target.setVisible(!target.isVisible());
    }
}
