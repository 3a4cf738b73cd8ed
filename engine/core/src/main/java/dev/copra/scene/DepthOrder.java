package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import java.util.Objects;

/** Compares two nodes by when they are drawn, looking only at their ancestors. */
final class DepthOrder {
    private DepthOrder() {}

    /** Returns a negative number if the first is drawn before the second. */
    static int backToFront(Node first, Node second) {
        if (first.getGlobalZOrder() != second.getGlobalZOrder()) {
            return Float.compare(first.getGlobalZOrder(), second.getGlobalZOrder());
        }
        int firstDepth = depth(first);
        int secondDepth = depth(second);
        return firstDepth >= secondDepth
                ? deeperFirst(first, firstDepth - secondDepth, second)
                : -deeperFirst(second, secondDepth - firstDepth, first);
    }

    private static int deeperFirst(Node deeper, int levels, Node other) {
        Node mine = deeper;
        for (int level = 0; level < levels; level++) {
            if (other.equals(mine.parent)) {
                return mine.localZ < 0 ? -1 : 1;
            }
            mine = requireNonNull(mine.parent);
        }
        Node theirs = other;
        while (!Objects.equals(mine.parent, theirs.parent)) {
            mine = requireNonNull(mine.parent);
            theirs = requireNonNull(theirs.parent);
        }
        return ChildList.DRAWING_ORDER.compare(mine, theirs);
    }

    private static int depth(Node node) {
        int depth = 0;
        for (Node above = node.parent; above != null; above = above.parent) {
            depth++;
        }
        return depth;
    }
}
