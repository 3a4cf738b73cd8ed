package dev.copra.scene;

import dev.copra.annotations.Key;
import dev.copra.event.EventListener;
import dev.copra.scene.internal.Moment;
import dev.copra.schedule.internal.Timing;
import dev.copra.spi.EventHook;
import dev.copra.spi.InputHook;
import dev.copra.spi.LifecycleHook;
import dev.copra.spi.Services;
import dev.copra.spi.TimeHook;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The hooks of one node class, inherited ones included, in calling order. Never changed once it is loaded. */
final class NodeHooks {
    record Update(int priority, TimeHook<Object> hook) {}

    record Timer(String key, Timing timing, TimeHook<Object> hook) {}

    record OnTouch(Kind kind, InputHook<Object, Object> hook) {
        enum Kind {
            TAP,
            CLAIMING,
            WATCHING
        }
    }

    /** No keys means any. */
    record OnKey(boolean pressed, Set<Key> keys, InputHook<Object, Key> hook) {}

    /** Makes a node's listener for an {@code @OnEvent} hook. */
    interface OnEvent {
        EventListener listen(Node node, Services services);
    }

    record OnContact(EventHook<Object, Object> hook) {}

    record Lifecycle(Moment moment, LifecycleHook<Object> hook) {}

    final List<Lifecycle> lifecycle;
    final List<Update> updates;
    final List<Timer> timers;
    final List<OnTouch> touches;
    final List<OnKey> keys;
    final List<OnEvent> events;
    final List<OnContact> contacts;

    NodeHooks(Collection<Object> hooks) {
        lifecycle = only(Lifecycle.class, hooks);
        updates = only(Update.class, hooks);
        timers = only(Timer.class, hooks);
        touches = only(OnTouch.class, hooks);
        keys = only(OnKey.class, hooks);
        events = only(OnEvent.class, hooks);
        contacts = only(OnContact.class, hooks);
    }

    boolean hasListeners() {
        return !touches.isEmpty() || !keys.isEmpty() || !events.isEmpty();
    }

    /** Returns whether any hook runs from the scheduler or the dispatcher. */
    boolean hasWork() {
        return !updates.isEmpty() || !timers.isEmpty() || hasListeners();
    }

    private static <H> List<H> only(Class<H> type, Collection<Object> hooks) {
        return hooks.stream().filter(type::isInstance).map(type::cast).collect(Collectors.toList());
    }
}
