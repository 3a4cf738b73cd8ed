package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Hears every touch that no one-by-one listener swallowed, after all of those. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerTouchAllAtOnce extends EventListener {
    private final Map<Touch.Phase, @Nullable BiConsumer<List<Touch>, EventTouch>> callbacks =
            new EnumMap<>(Touch.Phase.class);

    /** Creates a listener with no callbacks. */
    @Create
    public EventListenerTouchAllAtOnce() {
        super(Channel.UNSWALLOWED_TOUCH);
    }

    /** Sets what to do when touches begin. */
    public void setOnTouchesBegan(@Nullable BiConsumer<List<Touch>, EventTouch> callback) {
        callbacks.put(Touch.Phase.BEGAN, callback);
    }

    /** Sets what to do when touches move. */
    public void setOnTouchesMoved(@Nullable BiConsumer<List<Touch>, EventTouch> callback) {
        callbacks.put(Touch.Phase.MOVED, callback);
    }

    /** Sets what to do when touches are released. */
    public void setOnTouchesEnded(@Nullable BiConsumer<List<Touch>, EventTouch> callback) {
        callbacks.put(Touch.Phase.ENDED, callback);
    }

    /** Sets what to do when touches are cancelled. */
    public void setOnTouchesCancelled(@Nullable BiConsumer<List<Touch>, EventTouch> callback) {
        callbacks.put(Touch.Phase.CANCELLED, callback);
    }

    @Override
    Reply handle(Event event) {
        EventTouch touchEvent = (EventTouch) event;
        Touch touch = touchEvent.getTouch();
        return call(callbacks.get(touch.getPhase()), List.of(touch), touchEvent);
    }
}
