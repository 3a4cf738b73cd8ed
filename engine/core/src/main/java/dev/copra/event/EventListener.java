package dev.copra.event;

import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Listener;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears one kind of event, once it is added to a node or to the {@code EventDispatcher}. */
@Scriptable(value = "cc", properties = false)
public abstract class EventListener extends Listener {
    EventListener(Object channel) {
        super(channel);
    }

    /** Sets whether this listener hears anything. */
    public final void setEnabled(boolean enabled) {
        setListening(enabled);
    }

    /** Returns whether this listener is enabled, as it is at first. */
    public final boolean isEnabled() {
        return isListening();
    }

    /** For the engine. */
    @Override
    protected final Reply hear(Object event, @Nullable Object node) {
        Event heard = (Event) event;
        Object outerTarget = heard.getCurrentTarget();
        heard.setCurrentTarget(node);
        try {
            return handle(heard);
        } finally {
            heard.setCurrentTarget(outerTarget);
        }
    }

    abstract Reply handle(Event event);

    static <A, B> Reply call(@Nullable BiConsumer<A, B> callback, A first, B second) {
        if (callback != null) {
            callback.accept(first, second);
        }
        return Reply.PASS;
    }

    static <A> Reply call(@Nullable Consumer<A> callback, A value) {
        if (callback != null) {
            callback.accept(value);
        }
        return Reply.PASS;
    }
}
