package dev.copra.scene;

import dev.copra.annotations.Key;
import dev.copra.event.EventKeyboard;
import dev.copra.event.internal.Channel;
import dev.copra.event.internal.Listener;
import dev.copra.spi.Services;
import org.jspecify.annotations.Nullable;

/** Runs a node's {@code @OnKeyDown} and {@code @OnKeyUp} hooks. One that consumes keeps the key from other nodes. */
final class KeyHookListener extends Listener implements Listener.Choosy {
    private final Node node;
    private final Services services;

    KeyHookListener(Node node, Services services) {
        super(Channel.KEYBOARD);
        this.node = node;
        this.services = services;
    }

    @Override
    protected Reply hear(Object event, @Nullable Object owner) {
        EventKeyboard keyboard = (EventKeyboard) event;
        Key key = keyboard.getKey();
        for (NodeHooks.OnKey hook : node.hooks.keys) {
            boolean wanted = hook.pressed() == keyboard.isPressed()
                    && (hook.keys().isEmpty() || hook.keys().contains(key));
            if (wanted && node.isRunning() && hook.hook().call(node, key, services)) {
                keyboard.stopPropagation();
            }
        }
        return Reply.PASS;
    }

    @Override
    public boolean wants(@Nullable Object key) {
        return node.hooks.keys.stream()
                .anyMatch(hook -> hook.keys().isEmpty() || hook.keys().contains(key));
    }
}
