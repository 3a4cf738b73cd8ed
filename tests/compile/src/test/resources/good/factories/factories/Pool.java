package factories;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;

@GameNode
public class Pool<T extends Node & Comparable<T>> extends Node {
    final List<Object> items = new ArrayList<>();

    Pool() {}

    Pool(List<? extends T> first) {
        items.addAll(first);
    }

    @SafeVarargs
    @Create(value = "All", plain = false)
    final void initWithItems(T... all) {
        for (T item : all) {
            items.add(item);
        }
    }

    @Create
    @SuppressWarnings("unchecked")
    void initWithLists(int limit, List<? super T>... lists) {
        items.add(lists.length);
    }

    /**
     * Keeps a label.
     *
     * @param <T> the label's type, which hides the pool's
     */
    @Create
    <T extends CharSequence> void initWithLabel(T label) {
        items.add(label);
    }

    @OnEnter
    void enter() {}
}
