package dev.copra.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node's children, linked in order of addition, so that adding and removing take constant time. Walks go over arrays
 * that are never changed, so a callback may edit the list meanwhile.
 */
final class ChildList {
    static final Node[] NONE = new Node[0];

    static final Comparator<Node> DRAWING_ORDER = (first, second) -> first.localZ != second.localZ
            ? Integer.compare(first.localZ, second.localZ)
            : Long.compare(first.arrival, second.arrival);

    private @Nullable Node first;
    private @Nullable Node last;
    private int count;
    private int protectedCount;
    private long arrivals;
    private Node @Nullable [] sorted;
    private @Nullable List<Node> view;

    /** Returns how many children there are, less the protected ones. */
    int count() {
        return count - protectedCount;
    }

    @Nullable
    Node first() {
        return first;
    }

    void add(Node child) {
        child.previousSibling = last;
        if (last == null) {
            first = child;
        } else {
            last.nextSibling = child;
        }
        last = child;
        count++;
        protectedCount += child.protectedChild ? 1 : 0;
        arrive(child);
    }

    /** Makes a child the latest of its z. */
    void arrive(Node child) {
        child.arrival = ++arrivals;
        forgetOrder();
    }

    void remove(Node child) {
        if (child.previousSibling == null) {
            first = child.nextSibling;
        } else {
            child.previousSibling.nextSibling = child.nextSibling;
        }
        if (child.nextSibling == null) {
            last = child.previousSibling;
        } else {
            child.nextSibling.previousSibling = child.previousSibling;
        }
        child.previousSibling = null;
        child.nextSibling = null;
        count--;
        protectedCount -= child.protectedChild ? 1 : 0;
        child.protectedChild = false;
        forgetOrder();
    }

    Node[] inOrderAdded() {
        Node[] children = new Node[count];
        int next = 0;
        for (Node child = first; child != null; child = child.nextSibling) {
            children[next++] = child;
        }
        return children;
    }

    Node[] inDrawingOrder() {
        if (sorted == null) {
            sorted = inOrderAdded();
            Arrays.sort(sorted, DRAWING_ORDER);
        }
        return sorted;
    }

    List<Node> asList() {
        if (view == null) {
            List<Node> shown = Arrays.asList(inDrawingOrder());
            if (protectedCount > 0) {
                shown = new ArrayList<>(shown);
                shown.removeIf(child -> child.protectedChild);
            }
            view = Collections.unmodifiableList(shown);
        }
        return view;
    }

    /** Returns the first child in drawing order that has a tag. */
    @Nullable
    Node withTag(int tag) {
        Node found = null;
        for (Node child = first; child != null; child = child.nextSibling) {
            found = child.getTag() == tag ? earlier(found, child) : found;
        }
        return found;
    }

    /** Returns the first child in drawing order that has a name. */
    @Nullable
    Node withName(String name) {
        Node found = null;
        for (Node child = first; child != null; child = child.nextSibling) {
            found = child.getName().equals(name) ? earlier(found, child) : found;
        }
        return found;
    }

    private static @Nullable Node earlier(@Nullable Node found, Node child) {
        if (child.protectedChild) {
            return found;
        }
        return found == null || DRAWING_ORDER.compare(child, found) < 0 ? child : found;
    }

    private void forgetOrder() {
        sorted = null;
        view = null;
    }
}
