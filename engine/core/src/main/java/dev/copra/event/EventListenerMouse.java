package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears the mouse. Its left button is also a touch, which comes first. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerMouse extends EventListener {
    private final Map<EventMouse.Type, @Nullable Consumer<EventMouse>> callbacks = new EnumMap<>(EventMouse.Type.class);

    /** Creates a listener with no callbacks. */
    @Create
    public EventListenerMouse() {
        super(Channel.MOUSE);
    }

    /** Sets what to do when a button goes down. */
    public void setOnMouseDown(@Nullable Consumer<EventMouse> callback) {
        callbacks.put(EventMouse.Type.DOWN, callback);
    }

    /** Sets what to do when a button comes up. */
    public void setOnMouseUp(@Nullable Consumer<EventMouse> callback) {
        callbacks.put(EventMouse.Type.UP, callback);
    }

    /** Sets what to do when the pointer moves. */
    public void setOnMouseMove(@Nullable Consumer<EventMouse> callback) {
        callbacks.put(EventMouse.Type.MOVE, callback);
    }

    /** Sets what to do when the wheel turns. */
    public void setOnMouseScroll(@Nullable Consumer<EventMouse> callback) {
        callbacks.put(EventMouse.Type.SCROLL, callback);
    }

    @Override
    Reply handle(Event event) {
        EventMouse mouse = (EventMouse) event;
        return call(callbacks.get(mouse.getType()), mouse);
    }
}
