package dev.copra.scene.internal;

import dev.copra.annotations.Hidden;
import dev.copra.schedule.internal.Agenda;
import org.jspecify.annotations.Nullable;

/** The side of a node that only its {@link Stage} calls. */
@Hidden
public abstract class Staged {
    private @Nullable Companion companion;

    protected Staged() {}

    /** For the engine: returns the first of a node's companions. */
    public static @Nullable Companion companionOf(Staged node) {
        return node.companion;
    }

    /** For the engine. */
    public static void addCompanion(Staged node, Companion added) {
        added.setNext(node.companion);
        node.companion = added;
    }

    /** For the engine. */
    public static void removeCompanion(Staged node, Companion removed) {
        if (removed.equals(node.companion)) {
            node.companion = removed.next();
        }
        for (Companion each = node.companion; each != null; each = each.next()) {
            if (removed.equals(each.next())) {
                each.setNext(removed.next());
            }
        }
    }

    /** For the engine: has this node, as the root of a tree, follow a cue. */
    protected abstract void follow(Cue cue, Stage stage);

    /** For the engine: returns this node's updates and timers. */
    protected abstract Agenda agendaOn(Stage stage);

    /** For the engine: returns a negative number if this node draws in front of another. */
    protected abstract int compareDepth(Staged other);

    /** For the engine: returns this node's slot in the draw tree of the stage that it is on. */
    protected abstract int slotOn(Stage stage);

    /** For the engine. */
    protected abstract void runContactHooks(Object contact, Stage stage);
}
