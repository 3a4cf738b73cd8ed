package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Hides a node. */
@Scriptable(value = "cc", properties = false)
public class Hide extends ActionInstant {
    /** Creates the action. */
    @Create
    public Hide() {}

    @Override
    protected final void execute(Node target) {
        target.setVisible(false);
    }

    /** Returns the opposite action. */
    @Override
    public Show reverse() {
        return new Show();
    }
}
