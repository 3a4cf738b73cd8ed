package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which slots are in use, which lies under which, and in what order. A slot keeps its number until it is removed. */
final class Hierarchy {
    int[] parents = new int[0];
    int[] localZ = new int[0];

    /** Ints that sort as the float global z does. */
    int[] globalZ = new int[0];

    @Nullable
    Branch[] branches = new Branch[0];

    final SlotSet withBranch = new SlotSet();
    final SlotSet hidden = new SlotSet();
    final SlotSorter sorter = new SlotSorter();
    int withGlobalZ;

    private int[] places = new int[0];
    private final SlotSet parts = new SlotSet();
    private final SlotSet free = new SlotSet();
    private int lowestFree;

    int capacity() {
        return parents.length;
    }

    void grow(int capacity) {
        int former = capacity();
        parents = Arrays.copyOf(parents, capacity);
        localZ = Arrays.copyOf(localZ, capacity);
        globalZ = Arrays.copyOf(globalZ, capacity);
        places = Arrays.copyOf(places, capacity);
        branches = Arrays.copyOf(branches, capacity);
        withBranch.grow(capacity);
        hidden.grow(capacity);
        parts.grow(capacity);
        free.grow(capacity);
        for (int slot = former; slot < capacity; slot++) {
            free.add(slot);
        }
    }

    /** Takes the lowest free slot, which keeps the arrays dense, or returns -1 if all are in use. */
    int take() {
        int slot = free.next(lowestFree);
        if (slot >= 0) {
            free.remove(slot);
            lowestFree = slot + 1;
        }
        return slot;
    }

    Branch branch(int slot) {
        return requireNonNull(branches[slot]);
    }

    /** Makes a slot able to hold others, and returns whether it could not before. */
    boolean openBranch(int slot) {
        if (branches[slot] != null) {
            return false;
        }
        branches[slot] = new Branch();
        withBranch.add(slot);
        return true;
    }

    void appendChild(int parent, int slot, int z) {
        Branch branch = branch(parent);
        parents[slot] = parent;
        localZ[slot] = z;
        branch.children.add(slot, places);
        branch.noteAdded(slot);
        branch.unsorted |= z < branch.greatestZ;
        branch.greatestZ = Math.max(branch.greatestZ, z);
    }

    void appendPart(int owner, int slot) {
        parents[slot] = owner;
        parts.add(slot);
        branch(owner).parts.add(slot, places);
        branch(owner).noteAdded(slot);
    }

    void reorder(int slot, int z) {
        branch(parents[slot]).children.remove(slot, places);
        appendChild(parents[slot], slot, z);
    }

    void setGlobalZ(int slot, float z) {
        int bits = Float.floatToIntBits(z + 0f);
        int key = bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
        withGlobalZ += (key != 0 ? 1 : 0) - (globalZ[slot] != 0 ? 1 : 0);
        globalZ[slot] = key;
    }

    /** Gives a part the global z of its owner. */
    void inheritGlobalZ(int part) {
        int key = globalZ[parents[part]];
        withGlobalZ += (key != 0 ? 1 : 0) - (globalZ[part] != 0 ? 1 : 0);
        globalZ[part] = key;
    }

    void remove(int slot) {
        Branch parent = branch(parents[slot]);
        (parts.contains(slot) ? parent.parts : parent.children).remove(slot, places);
        parent.noteRemoved(slot);
        setGlobalZ(slot, 0);
        parents[slot] = DrawTree.ROOT;
        branches[slot] = null;
        withBranch.remove(slot);
        hidden.remove(slot);
        parts.remove(slot);
        free.add(slot);
        lowestFree = Math.min(lowestFree, slot);
    }

    /** Returns whether nothing is drawn after a slot, were there no global z and no groups. */
    boolean drawsLast(int slot) {
        for (int at = slot; at != DrawTree.ROOT; at = parents[at]) {
            Branch parent = branch(parents[at]);
            if (parent.unsorted || localZ[at] < 0 || hidden.contains(at) || places[at] != parent.children.size - 1) {
                return false;
            }
        }
        return true;
    }

    /** Returns a branch's children in drawing order, holes included. */
    SlotList sortedChildren(Branch branch) {
        SlotList children = branch.children;
        if (branch.unsorted) {
            children.sort(sorter, localZ, places);
            branch.unsorted = false;
            branch.greatestZ = children.size == 0 ? Integer.MIN_VALUE : localZ[children.slots[children.size - 1]];
        } else {
            children.closeHolesIfMany(places);
        }
        return children;
    }
}
