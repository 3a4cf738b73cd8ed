package dev.copra.event;

import dev.copra.annotations.Create;
import java.util.function.Consumer;

/** Hears the custom events of one name. */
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
