package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Makes a node visible. */
@Scriptable(value = "cc", properties = false)
public class Show extends ActionInstant {
    /** Creates the action. */
    @Create
    public Show() {}

    @Override
    protected final void execute(Node target) {
        target.setVisible(true);
    }

    /** Returns the opposite action. */
    @Override
    public Hide reverse() {
        return new Hide();
    }
}
