package dev.copra.scene;

import dev.copra.scene.internal.TypeName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node's components. Any of them may add or remove others, or the node, when it is told something. */
final class Components {
    private final Node node;
    private final List<Component> members = new ArrayList<>(2);

    Components(Node node) {
        this.node = node;
    }

    void add(Component component) {
        if (component.owner != null) {
            throw new IllegalStateException("Cannot add this " + TypeName.of(component) + " to " + node
                    + ": it belongs to " + component.owner + ". Remove it there first, or create another.");
        }
        component.owner = node;
        members.add(component);
        follow(component);
    }

    void remove(Component component) {
        if (members.remove(component)) {
            component.owner = null;
            if (component.entered) {
                component.entered = false;
                component.onExit(node);
            }
        }
    }

    <C> @Nullable C find(Class<C> type) {
        for (int i = 0; i < members.size(); i++) {
            if (type.isInstance(members.get(i))) {
                return type.cast(members.get(i));
            }
        }
        return null;
    }

    /** Tells the components of a node that it has entered or left. */
    static void follow(Node node) {
        Components components = node.work == null ? null : node.work.components;
        if (components != null) {
            new ArrayList<>(components.members).forEach(components::follow);
        }
    }

    private void follow(Component component) {
        if (!node.equals(component.owner) || component.entered == node.isRunning()) {
            return;
        }
        component.entered = node.isRunning();
        if (component.entered) {
            component.onEnter(node);
        } else {
            component.onExit(node);
        }
    }
}
