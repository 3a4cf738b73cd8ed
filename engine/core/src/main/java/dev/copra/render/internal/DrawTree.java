package dev.copra.render.internal;

import dev.copra.platform.internal.Lineup;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The running nodes as the renderer sees them. Each has a slot, which indexes every array here and the vertex buffers.
 * Nothing in it refers to a node, and none of it needs GL.
 */
public final class DrawTree {
    /** The slot above every scene. */
    public static final int ROOT = 0;

    private static final int FIRST_CAPACITY = 256;

    final TextureStore textures = new TextureStore();

    public final Lineup<Preparer> preparers = new Lineup<>();
    final Hierarchy hierarchy = new Hierarchy();
    public final Poses poses = new Poses(hierarchy);
    public final Paints paints = new Paints(textures);
    final DrawList list = new DrawList(hierarchy, paints);
    private final DrawListPatch patch = new DrawListPatch(hierarchy, paints, list);

    public DrawTree() {
        grow(FIRST_CAPACITY);
        hierarchy.openBranch(hierarchy.take());
    }

    /** Adds a slot that draws nothing yet, in front of its siblings of the same z. */
    public int addChild(int parent, int z) {
        int slot = openUnder(parent);
        hierarchy.appendChild(parent, slot, z);
        patch.childAdded(slot);
        return slot;
    }

    /** Adds a further quad to a slot. Parts draw just after their owner, in the order of adding. */
    public int addPart(int owner) {
        int slot = openUnder(owner);
        hierarchy.appendPart(owner, slot);
        patch.giveUp();
        return slot;
    }

    /** Frees a slot that has no children or parts left. */
    public void remove(int slot) {
        poses.close(slot);
        paints.close(slot);
        patch.removing(slot);
        hierarchy.remove(slot);
    }

    /** Moves a slot in front of its siblings of a z. */
    public void reorder(int slot, int z) {
        hierarchy.reorder(slot, z);
        patch.giveUp();
    }

    public void setGlobalZ(int slot, float z) {
        hierarchy.setGlobalZ(slot, z);
        patch.giveUp();
    }

    public void setVisible(int slot, boolean visible) {
        if (visible) {
            hierarchy.hidden.remove(slot);
        } else {
            hierarchy.hidden.add(slot);
        }
        if (hierarchy.withBranch.contains(slot) || list.skipped.contains(slot)) {
            patch.giveUp();
        }
        poses.reshape(slot);
    }

    /**
     * Has a slot draw with a command in place of a quad, or with null draw nothing.
     *
     * @param group whether the command also draws what lies under the slot, through {@link Canvas#drawGroup} and its kin
     */
    public void setCommand(int slot, @Nullable DrawCommand command, boolean group) {
        if (hierarchy.openBranch(slot)) {
            poses.reshape(slot);
        }
        Branch branch = hierarchy.branch(slot);
        if (branch.group != group) {
            patch.giveUp();
        }
        branch.command = command;
        branch.group = group;
        if (command == null) {
            paints.close(slot);
        } else {
            paints.setCommand(slot);
        }
    }

    /** Sets what is told when a slot's scale in the world leaves a range, or with null nothing. */
    public void watchScale(int slot, @Nullable ScaleWatch watch) {
        boolean opened = hierarchy.openBranch(slot);
        Branch branch = hierarchy.branch(slot);
        if (opened || !Objects.equals(branch.scaleWatch, watch)) {
            branch.scaleWatch = watch;
            poses.reshape(slot);
        }
    }

    /** Does the work that comes just before drawing. */
    public void prepare() {
        int end = preparers.beginPass();
        try {
            for (int place = 0; place < end; place++) {
                Preparer preparer = preparers.at(place);
                if (preparer != null) {
                    preparer.run();
                }
            }
        } finally {
            preparers.endPass();
        }
    }

    /** Brings the vertices up to date, and lists what lies under a slot. */
    void flush(int top) {
        poses.flush();
        patch.apply(top);
    }

    private int openUnder(int parent) {
        int slot = hierarchy.take();
        if (slot < 0) {
            grow(hierarchy.capacity() + hierarchy.capacity() / 2);
            slot = hierarchy.take();
        }
        if (hierarchy.openBranch(parent)) {
            poses.reshape(parent);
        }
        poses.open(slot);
        return slot;
    }

    private void grow(int capacity) {
        hierarchy.grow(capacity);
        poses.grow(capacity);
        paints.grow(capacity);
        list.grow(capacity);
        patch.grow(capacity);
    }
}
