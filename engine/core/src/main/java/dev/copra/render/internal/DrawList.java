package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The tree flattened into painter's order: an index buffer over the slots' vertices, cut into runs of one material.
 * Building it reads int arrays only, and rewrites just the entries that differ.
 */
final class DrawList {
    static final int INDICES_PER_QUAD = 6;

    final GpuArray indices = new GpuArray(Gl.ELEMENT_ARRAY_BUFFER, INDICES_PER_QUAD * Integer.BYTES);

    /** Hidden slots that the last build left out; showing one takes a new build. */
    final SlotSet skipped = new SlotSet();

    int quads;
    int batches;

    /** The batches before this are drawn in order; the rest belong to groups, whose commands draw them. */
    int topBatches;

    long builds;

    int[] batchMaterials = new int[16];
    int[] batchEnds = new int[16];

    private final Hierarchy hierarchy;
    private final Paints paints;
    private int[] groups = new int[8];
    private int groupCount;
    private int[] order = new int[0];
    private int[] written = new int[0];

    DrawList(Hierarchy hierarchy, Paints paints) {
        this.hierarchy = hierarchy;
        this.paints = paints;
    }

    void grow(int capacity) {
        order = new int[capacity];
        written = Arrays.copyOf(written, capacity);
        skipped.grow(capacity);
        indices.grow(capacity);
    }

    /** Lists what lies under a slot: the root, or any other to be drawn by itself. */
    void build(int top) {
        builds++;
        quads = 0;
        batches = 0;
        groupCount = 0;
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
        writeIndices();
    }

    /** Writes the indices of the quad in a slot at a place in an index buffer. */
    static void writeQuad(IntBuffer out, int place, int slot) {
        int vertex = slot * 4;
        int at = place * INDICES_PER_QUAD;
        out.put(at, vertex).put(at + 1, vertex + 1).put(at + 2, vertex + 2);
        out.put(at + 3, vertex + 2).put(at + 4, vertex + 1).put(at + 5, vertex + 3);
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

    private void writeIndices() {
        IntBuffer out = indices.ints;
        for (int i = 0; i < quads; i++) {
            if (written[i] != order[i]) {
                written[i] = order[i];
                writeQuad(out, i, order[i]);
                indices.dirty.add(i);
            }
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
                batchMaterials = Arrays.copyOf(batchMaterials, batches * 2);
            }
            batchEnds[batches] = end;
            batchMaterials[batches] = material;
        }
    }
}
