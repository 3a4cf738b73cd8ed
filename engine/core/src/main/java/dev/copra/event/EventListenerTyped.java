package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.event.internal.Channel;
import java.util.function.Consumer;

/**
 * Hears the objects of one type that are passed to {@code post}.
 *
 * @param <E> the type to hear, subtypes included
 */
public final class EventListenerTyped<E> extends EventListener {
    private final Class<E> type;
    private final Consumer<? super E> callback;

    /** Creates a listener for a type. */
    @Create
    public EventListenerTyped(Class<E> type, Consumer<? super E> callback) {
        super(Channel.POSTED);
        this.type = type;
        this.callback = callback;
    }

    @Override
    Reply handle(Event event) {
        Object posted = ((EventCustom) event).getUserData();
        if (type.isInstance(posted)) {
            callback.accept(type.cast(posted));
        }
        return Reply.PASS;
    }
}
