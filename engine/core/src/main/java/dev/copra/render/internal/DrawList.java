package dev.copra.render.internal;

import java.util.Arrays;

/**
 * The tree flattened into painter's order: an index buffer over the slots' vertices, cut into runs of one material.
 * Building it reads int arrays only, and rewrites just the entries that differ.
 */
final class DrawList {
    /** What stands in for a removed quad: the root, which has no area. */
    private static final int HOLE = DrawTree.ROOT;

    final QuadIndices indices = new QuadIndices();

    /** Hidden slots that the last build left out; showing one takes a new build. */
    final SlotSet skipped = new SlotSet();

    int quads;
    int batches;

    /** The batches before this are drawn in order; the rest belong to groups, whose commands draw them. */
    int topBatches;

    long builds;

    int[] batchMaterials = new int[16];
    int[] batchEnds = new int[16];
    int[] batchHoles = new int[16];

    private final Hierarchy hierarchy;
    private final Paints paints;
    private int[] groups = new int[8];
    private int groupCount;
    private int[] order = new int[0];

    /** Where in the order each slot stands, if the order has it there. */
    private int[] places = new int[0];

    private int holes;

    DrawList(Hierarchy hierarchy, Paints paints) {
        this.hierarchy = hierarchy;
        this.paints = paints;
    }

    void grow(int capacity) {
        // With room for holes.
        order = new int[capacity + capacity / 4];
        places = new int[capacity];
        skipped.grow(capacity);
        indices.grow(order.length);
    }

    /** Lists what lies under a slot: the root, or any other to be drawn by itself. */
    void build(int top) {
        builds++;
        quads = 0;
        batches = 0;
        groupCount = 0;
        holes = 0;
        skipped.clear();
        if (top == DrawTree.ROOT) {
            SlotList scenes = hierarchy.sortedChildren(hierarchy.branch(top));
            for (int i = 0; i < scenes.size; i++) {
                // Global z orders the quads of one scene; it lifts none above the next scene or the overlay.
                int start = quads;
                visit(scenes.slots[i]);
                sortByGlobalZ(start);
            }
        } else {
            visit(top);
            sortByGlobalZ(0);
        }
        cutBatches(0);
        topBatches = batches;
        for (int i = 0; i < groupCount; i++) {
            listGroup(groups[i]);
        }
        writeIndices(0);
    }

    boolean hasGroups() {
        return groupCount > 0;
    }

    /** Takes a slot's quad out. Returns false if it is time for a build, or if a batch is left with no quad. */
    boolean leaveHole(int slot) {
        skipped.remove(slot);
        int place = places[slot];
        if (place >= quads || order[place] != slot) {
            return true;
        }
        order[place] = HOLE;
        indices.set(place, HOLE);
        int batch = Math.abs(Arrays.binarySearch(batchEnds, 0, batches, place) + 1);
        int size = batchEnds[batch] - (batch == 0 ? 0 : batchEnds[batch - 1]);
        return ++batchHoles[batch] < size && ++holes * 4 <= quads;
    }

    /** Lists slots after all others, in a list with no groups. Returns false if there is no room. */
    boolean append(int[] slots, int count) {
        if (quads + count > order.length) {
            return false;
        }
        int start = quads;
        for (int i = 0; i < count; i++) {
            list(slots[i]);
        }
        int end = start;
        while (batches > 0 && end < quads && paints.materials[order[end]] == batchMaterials[batches - 1]) {
            batchEnds[batches - 1] = ++end;
        }
        int before = batches;
        cutBatches(end);
        topBatches += batches - before;
        writeIndices(start);
        return true;
    }

    private void listGroup(int slot) {
        Branch branch = hierarchy.branch(slot);
        int start = quads;
        visitContent(slot, branch);
        sortByGlobalZ(start);
        branch.listedInBuild = builds;
        branch.firstBatch = batches;
        cutBatches(start);
        branch.endBatch = batches;
    }

    private void sortByGlobalZ(int start) {
        if (hierarchy.withGlobalZ > 0) {
            hierarchy.sorter.sort(order, start, quads, hierarchy.globalZ);
        }
    }

    private void visit(int slot) {
        if (slot == SlotList.HOLE) {
            return;
        }
        if (hierarchy.hidden.contains(slot)) {
            skipped.add(slot);
        } else if (hierarchy.withBranch.contains(slot)) {
            visitBranch(slot, hierarchy.branch(slot));
        } else {
            list(slot);
        }
    }

    private void visitBranch(int slot, Branch branch) {
        if (!branch.group) {
            visitContent(slot, branch);
            return;
        }
        list(slot);
        if (groupCount == groups.length) {
            groups = Arrays.copyOf(groups, groupCount * 2);
        }
        groups[groupCount++] = slot;
    }

    private void visitContent(int slot, Branch branch) {
        SlotList children = hierarchy.sortedChildren(branch);
        int[] slots = children.slots;
        int i = 0;
        for (; i < children.size && (slots[i] == SlotList.HOLE || hierarchy.localZ[slots[i]] < 0); i++) {
            visit(slots[i]);
        }
        if (!branch.group) {
            list(slot);
        }
        for (int part = 0; part < branch.parts.size; part++) {
            if (branch.parts.slots[part] != SlotList.HOLE) {
                hierarchy.inheritGlobalZ(branch.parts.slots[part]);
                list(branch.parts.slots[part]);
            }
        }
        for (; i < children.size; i++) {
            visit(slots[i]);
        }
    }

    private void list(int slot) {
        if (paints.materials[slot] != Paints.NONE) {
            order[quads++] = slot;
        }
    }

    private void writeIndices(int start) {
        for (int place = start; place < quads; place++) {
            places[order[place]] = place;
            indices.set(place, order[place]);
        }
    }

    private void cutBatches(int start) {
        int[] materials = paints.materials;
        for (int end = start; end < quads; batches++) {
            int material = materials[order[end]];
            while (end < quads && materials[order[end]] == material) {
                end++;
            }
            if (batches == batchEnds.length) {
                batchEnds = Arrays.copyOf(batchEnds, batches * 2);
                batchHoles = Arrays.copyOf(batchHoles, batches * 2);
                batchMaterials = Arrays.copyOf(batchMaterials, batches * 2);
            }
            batchEnds[batches] = end;
            batchHoles[batches] = 0;
            batchMaterials[batches] = material;
        }
    }
}
