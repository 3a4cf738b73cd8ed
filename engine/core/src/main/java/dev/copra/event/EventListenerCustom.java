package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import java.util.function.Consumer;

/** Hears the custom events of one name. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerCustom extends EventListener {
    private final Consumer<EventCustom> callback;

    /** Creates a listener for a name. */
    @Create
    public EventListenerCustom(String eventName, Consumer<EventCustom> callback) {
        super(eventName);
        this.callback = callback;
    }

    @Override
    Reply handle(Event event) {
        return call(callback, (EventCustom) event);
    }
}
