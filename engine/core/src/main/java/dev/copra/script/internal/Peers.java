package dev.copra.script.internal;

import dev.copra.scene.internal.Companion;
import dev.copra.scene.internal.Staged;
import dev.copra.spi.Scripted;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the peer of a Java object in one language, without keeping either alive. */
final class Peers {
    private final Bridge bridge;
    private final Map<Identity, WeakReference<Peer>> loose = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    Peers(Bridge bridge) {
        this.bridge = bridge;
    }

    @Nullable
    Peer find(Object target) {
        if (target instanceof Staged node) {
            for (Companion each = Staged.companionOf(node); each != null; each = each.next()) {
                if (each instanceof Peer peer && peer.bridge.equals(bridge)) {
                    return peer;
                }
            }
            return null;
        }
        if (target instanceof Scripted scripted
                && scripted.copraOverrides() instanceof Peer peer
                && isOf(peer, target)) {
            return peer;
        }
        WeakReference<Peer> held = loose.get(new Identity(target, null));
        return held == null ? null : held.get();
    }

    /** With {@code created}, the script made the object and may override its methods. */
    void add(Peer peer, boolean created) {
        boolean carried = false;
        if (created && peer.target instanceof Scripted scripted) {
            scripted.copraOverrides(peer);
            carried = true;
        }
        if (peer.target instanceof Staged node) {
            Staged.addCompanion(node, peer);
        } else if (!carried) {
            for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
                loose.remove(gone);
            }
            loose.put(new Identity(peer.target, collected), new WeakReference<>(peer));
        }
    }

    void remove(Peer peer) {
        if (!peer.equals(find(peer.target))) {
            return;
        }
        if (peer.target instanceof Scripted scripted && peer.equals(scripted.copraOverrides())) {
            scripted.copraOverrides(null);
        }
        if (peer.target instanceof Staged node) {
            Staged.removeCompanion(node, peer);
        } else {
            loose.remove(new Identity(peer.target, null));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOf(Peer peer, Object target) {
        return peer.target == target && peer.bridge == bridge;
    }

    /** A key that goes by identity, as {@code WeakHashMap}'s do not. */
    private static final class Identity extends WeakReference<Object> {
        private final int hash;

        Identity(Object target, @Nullable ReferenceQueue<Object> queue) {
            super(target, queue);
            hash = System.identityHashCode(target);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other || (other instanceof Identity that && get() != null && get() == that.get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
