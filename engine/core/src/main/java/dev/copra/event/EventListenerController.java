package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears gamepads. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerController extends EventListener {
    private final Map<EventController.Type, @Nullable Consumer<EventController>> callbacks =
            new EnumMap<>(EventController.Type.class);

    /** Creates a listener with no callbacks. */
    @Create
    public EventListenerController() {
        super(Channel.CONTROLLER);
    }

    /** Sets what to do when a gamepad is plugged in. {@link Input#getControllers} has those that already are. */
    public void setOnConnected(@Nullable Consumer<EventController> callback) {
        callbacks.put(EventController.Type.CONNECTED, callback);
    }

    /** Sets what to do when a gamepad goes. Its held buttons have been released by then. */
    public void setOnDisconnected(@Nullable Consumer<EventController> callback) {
        callbacks.put(EventController.Type.DISCONNECTED, callback);
    }

    /** Sets what to do when a button goes down. */
    public void setOnKeyDown(@Nullable Consumer<EventController> callback) {
        callbacks.put(EventController.Type.BUTTON_DOWN, callback);
    }

    /** Sets what to do when a button comes up. */
    public void setOnKeyUp(@Nullable Consumer<EventController> callback) {
        callbacks.put(EventController.Type.BUTTON_UP, callback);
    }

    /** Sets what to do when a stick or a trigger moves. */
    public void setOnAxisEvent(@Nullable Consumer<EventController> callback) {
        callbacks.put(EventController.Type.AXIS, callback);
    }

    @Override
    Reply handle(Event event) {
        EventController controller = (EventController) event;
        return call(callbacks.get(controller.getType()), controller);
    }
}
