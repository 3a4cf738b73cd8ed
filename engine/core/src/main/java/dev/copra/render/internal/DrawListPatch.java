package dev.copra.render.internal;

import java.util.Arrays;

/**
 * Follows the commonest changes to the tree without building the draw list again: a removed quad leaves a hole, and a
 * slot that is added in front of everything joins the end. Any other change, or too many holes, takes a build.
 */
final class DrawListPatch {
    private final Hierarchy hierarchy;
    private final Paints paints;
    private final DrawList list;

    /** The slots that wait to join the end, in order. They are painted only after they are added. */
    private int[] joining = new int[16];

    private int joiningCount;
    private final SlotSet isJoining = new SlotSet();
    private boolean needsBuild = true;

    DrawListPatch(Hierarchy hierarchy, Paints paints, DrawList list) {
        this.hierarchy = hierarchy;
        this.paints = paints;
        this.list = list;
    }

    void grow(int capacity) {
        isJoining.grow(capacity);
        needsBuild = true;
    }

    void giveUp() {
        needsBuild = true;
    }

    void childAdded(int slot) {
        needsBuild = needsBuild || list.hasGroups() || hierarchy.withGlobalZ > 0 || !hierarchy.drawsLast(slot);
        if (!needsBuild) {
            if (joiningCount == joining.length) {
                joining = Arrays.copyOf(joining, joiningCount * 2);
            }
            joining[joiningCount++] = slot;
            isJoining.add(slot);
        }
    }

    /** Takes a slot out of the list, once its paint has gone and before it leaves the hierarchy. */
    void removing(int slot) {
        Branch branch = hierarchy.branches[slot];
        boolean hasCommand = branch != null && (branch.command != null || branch.group);
        needsBuild = needsBuild || hasCommand || isJoining.contains(slot) || !list.leaveHole(slot);
        paints.rematerialised.remove(slot);
    }

    /** Brings the list of what lies under a slot up to date. */
    void apply(int top) {
        if (needsBuild
                || top != DrawTree.ROOT
                || !isJoining.containsAll(paints.rematerialised)
                || !list.append(joining, joiningCount)) {
            list.build(top);
        }
        needsBuild = top != DrawTree.ROOT;
        joiningCount = 0;
        isJoining.clear();
        paints.rematerialised.clear();
    }
}
