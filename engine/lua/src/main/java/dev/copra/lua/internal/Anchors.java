package dev.copra.lua.internal;

import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets Java's collector free what spans both heaps, cycles included.
 *
 * <p>Lua keeps every anchored value, and this table keeps every object that a script may be able to reach. From time to
 * time {@code runtime/collector.lua} finds the values that scripts can reach only through Java, and describes what
 * those refer to. That description is rebuilt here as {@link Shadow}s, and the table lets go of the objects in it. Now
 * the Java heap shows every way to them, so whatever Java collects is garbage in both. When Java hands such a value to
 * Lua again, all that it leads to is woken: held again, until the next time.
 */
final class Anchors {
    /** In a description, for a value that scripts can reach by themselves. */
    private static final int REACHED = -1;

    private final List<@Nullable WeakReference<Anchor>> all = new ArrayList<>();
    private final List<@Nullable Anchor> held = new ArrayList<>();
    private final Deque<Integer> freeIds = new ArrayDeque<>();

    Anchor add(@Nullable LuaPeer peer) {
        if (freeIds.isEmpty()) {
            freeIds.push(all.size());
            all.add(null);
            held.add(null);
        }
        Anchor anchor = new Anchor(freeIds.pop(), peer);
        all.set(anchor.id, new WeakReference<>(anchor));
        held.set(anchor.id, peer == null ? null : anchor);
        return anchor;
    }

    int count() {
        return all.size() - freeIds.size();
    }

    /** Returns the object that a script has named. */
    LuaPeer peer(int id) {
        Anchor anchor = held.get(id);
        if (anchor == null) {
            // The script has found it in a weak table.
            anchor = find(id);
            if (anchor != null) {
                wake(anchor);
            }
        }
        if (anchor == null || anchor.peer == null) {
            throw new IllegalStateException("this object has been released: only a weak table referred to it");
        }
        return anchor.peer;
    }

    /** Prepares for a value's return to Lua, and returns its id. */
    int wake(Anchor anchor) {
        if (anchor.peer != null) {
            held.set(anchor.id, anchor);
        }
        if (anchor.shadow != null) {
            Deque<Shadow> pending = new ArrayDeque<>(List.of(anchor.shadow));
            anchor.shadow = null;
            for (Shadow shadow = pending.poll(); shadow != null; shadow = pending.poll()) {
                Collections.addAll(pending, shadow.references);
                shadow.references = Shadow.NONE;
                if (shadow.object != null) {
                    held.set(shadow.object.id, shadow.object);
                    shadow.object.shadow = null;
                    shadow.object = null;
                }
            }
        }
        return anchor.id;
    }

    /** Returns the ids of the anchors that Java has collected. Lua must drop their values before anything else. */
    List<Integer> takeCollected() {
        List<Integer> collected = new ArrayList<>();
        for (int id = all.size() - 1; id >= 0; id--) {
            WeakReference<Anchor> reference = all.get(id);
            if (reference != null && reference.refersTo(null)) {
                all.set(id, null);
                freeIds.push(id);
                collected.add(id);
            }
        }
        return collected;
    }

    /** Takes a description: the shadows, and then the id of each anchored value with the index of its shadow. */
    void mirror(IntBuffer description) {
        // Nothing may be collected while the old shadows are gone and the new ones are not yet in place.
        for (int id = 0; id < all.size(); id++) {
            held.set(id, find(id));
        }
        Shadow[] shadows = Shadow.read(description);
        boolean[] reached = new boolean[all.size()];
        while (description.hasRemaining()) {
            Anchor anchor = held.get(description.get());
            int index = description.get();
            if (anchor != null) {
                anchor.shadow = index == REACHED ? null : shadows[index];
                reached[anchor.id] = index == REACHED && anchor.peer != null;
                if (anchor.shadow != null && anchor.peer != null) {
                    anchor.shadow.object = anchor;
                }
            }
        }
        for (int id = 0; id < reached.length; id++) {
            if (!reached[id]) {
                held.set(id, null);
            }
        }
    }

    /** Lets go of everything, once Lua has ended. */
    void clear() {
        Collections.fill(held, null);
    }

    private @Nullable Anchor find(int id) {
        WeakReference<Anchor> reference = all.get(id);
        return reference == null ? null : reference.get();
    }
}
