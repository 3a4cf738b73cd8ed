package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Is offered each touch as it begins, wherever that is, and hears the rest of those that it claims. A claimed touch
 * always ends in one call, ended or cancelled, unless the listener or its node is removed first. A change of scene
 * cancels it.
 */
@Scriptable(value = "cc", properties = false)
public final class EventListenerTouchOneByOne extends EventListener {
    private final Map<Touch.Phase, @Nullable BiConsumer<Touch, EventTouch>> callbacks =
            new EnumMap<>(Touch.Phase.class);
    private @Nullable BiPredicate<Touch, EventTouch> onTouchBegan;
    private boolean swallowTouches;

    /** Creates a listener that claims nothing until it is told how to begin. */
    @Create
    public EventListenerTouchOneByOne() {
        super(Channel.TOUCH);
    }

    /** Sets what to do when a touch begins. Returning true claims the touch. */
    public void setOnTouchBegan(@Nullable BiPredicate<Touch, EventTouch> callback) {
        onTouchBegan = callback;
    }

    /** Sets what to do when a claimed touch moves. */
    public void setOnTouchMoved(@Nullable BiConsumer<Touch, EventTouch> callback) {
        callbacks.put(Touch.Phase.MOVED, callback);
    }

    /** Sets what to do when a claimed touch is released. */
    public void setOnTouchEnded(@Nullable BiConsumer<Touch, EventTouch> callback) {
        callbacks.put(Touch.Phase.ENDED, callback);
    }

    /** Sets what to do when a claimed touch is cancelled. */
    public void setOnTouchCancelled(@Nullable BiConsumer<Touch, EventTouch> callback) {
        callbacks.put(Touch.Phase.CANCELLED, callback);
    }

    /** Sets whether a claimed touch is kept from every later listener. */
    public void setSwallowTouches(boolean swallowTouches) {
        this.swallowTouches = swallowTouches;
    }

    /** Returns whether claimed touches are swallowed; at first they are not. */
    public boolean isSwallowTouches() {
        return swallowTouches;
    }

    @Override
    Reply handle(Event event) {
        EventTouch touchEvent = (EventTouch) event;
        Touch touch = touchEvent.getTouch();
        if (touch.getPhase() != Touch.Phase.BEGAN) {
            return call(callbacks.get(touch.getPhase()), touch, touchEvent);
        }
        if (onTouchBegan == null || !onTouchBegan.test(touch, touchEvent)) {
            return Reply.PASS;
        }
        return swallowTouches ? Reply.SWALLOW : Reply.CLAIM;
    }
}
