package dev.copra.scene;

import dev.copra.annotations.Scriptable;
import org.jspecify.annotations.Nullable;

/** Something that is attached to one node, and enters and leaves the running scene with it. */
@Scriptable(value = "cc", properties = false)
public class Component {
    @Nullable
    Node owner;

    boolean entered;

    /** Creates one that has no owner. */
    public Component() {}

    /** Returns the node that it was added to, or null. */
    public final @Nullable Node getOwner() {
        return owner;
    }

    /** Tells whether {@link Node#pauseTree()} holds the owner, through itself or through an ancestor. */
    public final boolean isHeld() {
        return owner != null && owner.held;
    }

    /** For overriding: follows the owner's enter hooks, or comes at once if the owner is running. Does nothing. */
    protected void onEnter(Node owner) {}

    /** For overriding: follows the owner's exit hooks, or comes on removal from a running owner. Does nothing. */
    protected void onExit(Node owner) {}
}
