package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reuses nodes that come and go by the hundred. Those in use are its children, and one that removes itself is free
 * again: the engine stops its actions, and starts its hooks afresh at the next entry.
 */
@GameNode
class Pool<T extends Node> extends Node {
    private final Supplier<T> factory;
    private final Deque<T> free = new ArrayDeque<>();
    private final Set<T> used = new LinkedHashSet<>();

    Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Adds a node to the scene and returns it. It keeps the position, colour and so on of its last use. */
    T spawn() {
        T node = free.isEmpty() ? make() : free.pop();
        used.add(node);
        addChild(node);
        return node;
    }

    /** Returns a copy, so that nodes may be spawned and removed during a walk over it. */
    List<T> inUse() {
        return List.copyOf(used);
    }

    private T make() {
        T node = factory.get();
        node.setOnCleanupCallback(() -> {
            used.remove(node);
            free.push(node);
        });
        return node;
    }
}
