package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.internal.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Knows which shapes touch, and tells the game what has changed. That happens between steps, so it may do anything. */
final class Contacts {
    @Nullable
    Consumer<PhysicsContact> callback;

    private final PhysicsWorld world;
    private final Map<Pair, PhysicsContact> touching = new LinkedHashMap<>();
    private Map<Pair, PhysicsContact> found = new LinkedHashMap<>();

    Contacts(PhysicsWorld world) {
        this.world = world;
    }

    /** A step may look twice. What only the first look found has bounced off since, and must still be told. */
    void lookAgain() {
        found.keySet().removeAll(touching.keySet());
    }

    void add(PhysicsContact contact) {
        found.put(new Pair(contact.own.shape(), contact.other.shape()), contact);
    }

    List<PhysicsContact> of(PhysicsBody body) {
        List<PhysicsContact> contacts = new ArrayList<>();
        for (PhysicsContact contact : touching.values()) {
            if (contact.getBody().equals(body) && isPresent(contact.other)) {
                contacts.add(contact);
            } else if (contact.getOtherBody().equals(body) && isPresent(contact.own)) {
                contacts.add(contact.reversed());
            }
        }
        return contacts;
    }

    void report() {
        Map<Pair, PhysicsContact> now = found;
        found = new LinkedHashMap<>();
        List<Pair> ended = new ArrayList<>(touching.keySet());
        ended.removeIf(now::containsKey);
        touching.replaceAll(now::getOrDefault);
        // Beginnings come first, so that a count of floors never drops to 0 between two tiles.
        now.forEach((pair, contact) -> {
            if (isPresent(contact.own) && isPresent(contact.other) && touching.putIfAbsent(pair, contact) == null) {
                tell(contact);
            }
        });
        for (Pair pair : ended) {
            tell(requireNonNull(touching.remove(pair)).ended());
        }
    }

    private void tell(PhysicsContact contact) {
        tellOwnSide(contact);
        tellOwnSide(contact.reversed());
        if (callback != null) {
            callback.accept(contact);
        }
    }

    private void tellOwnSide(PhysicsContact contact) {
        if (isPresent(contact.own)) {
            Stage.current().reportContact(contact.getNode(), contact);
        }
        Consumer<PhysicsContact> own = contact.getBody().onContact;
        if (own != null && isPresent(contact.own)) {
            own.accept(contact);
        }
    }

    private boolean isPresent(PhysicsContact.Side side) {
        return world.equals(side.body().world) && side.node().equals(side.body().getOwner());
    }
}
