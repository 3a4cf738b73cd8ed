package dev.copra.scene;

import dev.copra.annotations.Key;
import dev.copra.event.EventListenerCustom;
import dev.copra.event.EventListenerTyped;
import dev.copra.scene.internal.Moment;
import dev.copra.schedule.internal.Timing;
import dev.copra.spi.EventHook;
import dev.copra.spi.Hooks;
import dev.copra.spi.InputHook;
import dev.copra.spi.LifecycleHook;
import dev.copra.spi.TimeHook;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Merges the wirings of a class and its superclasses, given from the top down. */
final class HookCollector extends Hooks<Object> {
    /** By annotation and signature. Putting a key again keeps its place, as an override must. */
    private final Map<String, Object> hooks = new LinkedHashMap<>();

    NodeHooks build() {
        return new NodeHooks(hooks.values());
    }

    @Override
    public void onReady(String signature, LifecycleHook<Object> hook) {
        on(Moment.READY, signature, hook);
    }

    @Override
    public void onEnter(String signature, LifecycleHook<Object> hook) {
        on(Moment.ENTER, signature, hook);
    }

    @Override
    public void onEnterTransitionDidFinish(String signature, LifecycleHook<Object> hook) {
        on(Moment.ENTER_TRANSITION_DID_FINISH, signature, hook);
    }

    @Override
    public void onExitTransitionDidStart(String signature, LifecycleHook<Object> hook) {
        on(Moment.EXIT_TRANSITION_DID_START, signature, hook);
    }

    @Override
    public void onExit(String signature, LifecycleHook<Object> hook) {
        on(Moment.EXIT, signature, hook);
    }

    @Override
    public void onCleanup(String signature, LifecycleHook<Object> hook) {
        on(Moment.CLEANUP, signature, hook);
    }

    @Override
    public void onBackground(String signature, LifecycleHook<Object> hook) {
        on(Moment.BACKGROUND, signature, hook);
    }

    @Override
    public void onForeground(String signature, LifecycleHook<Object> hook) {
        on(Moment.FOREGROUND, signature, hook);
    }

    @Override
    public void onUpdate(String signature, int priority, TimeHook<Object> hook) {
        put("update", signature, new NodeHooks.Update(priority, hook));
    }

    @Override
    public void every(String signature, float interval, float delay, int repeat, TimeHook<Object> hook) {
        String methodName = signature.substring(0, signature.indexOf('('));
        put("timer", signature, new NodeHooks.Timer(methodName, new Timing(interval, repeat, delay), hook));
    }

    @Override
    public void onTap(String signature, EventHook<Object, Object> hook) {
        put("tap", signature, new NodeHooks.OnTouch(NodeHooks.OnTouch.Kind.TAP, takingNothing(hook)));
    }

    @Override
    public void onTouch(String signature, InputHook<Object, Object> hook) {
        put("touch", signature, new NodeHooks.OnTouch(NodeHooks.OnTouch.Kind.CLAIMING, hook));
    }

    @Override
    public void watchTouch(String signature, EventHook<Object, Object> hook) {
        put("touch", signature, new NodeHooks.OnTouch(NodeHooks.OnTouch.Kind.WATCHING, takingNothing(hook)));
    }

    @Override
    public void onKeyDown(String signature, InputHook<Object, Key> hook, Key... keys) {
        put("key down", signature, new NodeHooks.OnKey(true, Set.copyOf(List.of(keys)), hook));
    }

    @Override
    public void onKeyUp(String signature, InputHook<Object, Key> hook, Key... keys) {
        put("key up", signature, new NodeHooks.OnKey(false, Set.copyOf(List.of(keys)), hook));
    }

    @Override
    public <E> void onEvent(String signature, Class<E> type, EventHook<Object, E> hook) {
        listen(signature, (node, services) -> new EventListenerTyped<>(type, e -> hook.call(node, e, services)));
    }

    @Override
    public void onNamedEvent(String signature, String name, EventHook<Object, Object> hook) {
        listen(signature, (node, services) -> new EventListenerCustom(name, e -> hook.call(node, e, services)));
    }

    @Override
    public void onContact(String signature, EventHook<Object, Object> hook) {
        put("contact", signature, new NodeHooks.OnContact(hook));
    }

    private void listen(String signature, NodeHooks.OnEvent hook) {
        put("event", signature, hook);
    }

    private void on(Moment moment, String signature, LifecycleHook<Object> hook) {
        put(moment.name(), signature, new NodeHooks.Lifecycle(moment, hook));
    }

    private void put(String annotation, String signature, Object hook) {
        hooks.put(annotation + " " + signature, hook);
    }

    private static InputHook<Object, Object> takingNothing(EventHook<Object, Object> hook) {
        return (node, touch, services) -> {
            hook.call(node, touch, services);
            return false;
        };
    }
}
