package dev.copra.scene;

import dev.copra.event.EventTouch;
import dev.copra.event.Touch;
import dev.copra.event.internal.Channel;
import dev.copra.event.internal.Listener;
import dev.copra.spi.Services;
import org.jspecify.annotations.Nullable;

/** Runs a node's {@code @OnTap} and {@code @OnTouch} hooks. They share a listener, so none swallows from another. */
final class TouchHookListener extends Listener {
    private final Node node;
    private final Services services;

    /** For each hook, a bit for each touch id that it follows. */
    private final int[] followed;

    TouchHookListener(Node node, Services services) {
        super(Channel.TOUCH);
        this.node = node;
        this.services = services;
        followed = new int[node.hooks.touches.size()];
    }

    @Override
    protected Reply hear(Object event, @Nullable Object owner) {
        Touch touch = ((EventTouch) event).getTouch();
        int bit = 1 << touch.getId();
        Reply strongest = Reply.PASS;
        for (int i = 0; i < followed.length && node.isRunning(); i++) {
            NodeHooks.OnTouch hook = node.hooks.touches.get(i);
            if (touch.getPhase() == Touch.Phase.BEGAN) {
                Reply reply = begin(hook, touch);
                followed[i] = reply == Reply.PASS ? followed[i] & ~bit : followed[i] | bit;
                strongest = reply.compareTo(strongest) > 0 ? reply : strongest;
            } else if ((followed[i] & bit) != 0 && (hook.kind() != NodeHooks.OnTouch.Kind.TAP || endsTap(touch))) {
                hook.hook().call(node, touch, services);
            }
        }
        return strongest;
    }

    private Reply begin(NodeHooks.OnTouch hook, Touch touch) {
        return switch (hook.kind()) {
            case TAP -> hits(touch) ? Reply.SWALLOW : Reply.PASS;
            case CLAIMING -> hook.hook().call(node, touch, services) ? Reply.SWALLOW : Reply.PASS;
            case WATCHING -> {
                hook.hook().call(node, touch, services);
                yield Reply.CLAIM;
            }
        };
    }

    private boolean endsTap(Touch touch) {
        return touch.getPhase() == Touch.Phase.ENDED && hits(touch);
    }

    private boolean hits(Touch touch) {
        return node.hitTest(touch.getLocation());
    }
}
