package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Key;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Hears keys go down and up. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerKeyboard extends EventListener {
    private @Nullable BiConsumer<Key, EventKeyboard> onKeyPressed;
    private @Nullable BiConsumer<Key, EventKeyboard> onKeyReleased;

    /** Creates a listener with no callbacks. */
    @Create
    public EventListenerKeyboard() {
        super(Channel.KEYBOARD);
    }

    /** Sets what to do when a key goes down. */
    public void setOnKeyPressed(@Nullable BiConsumer<Key, EventKeyboard> callback) {
        onKeyPressed = callback;
    }

    /** Sets what to do when a key comes up. */
    public void setOnKeyReleased(@Nullable BiConsumer<Key, EventKeyboard> callback) {
        onKeyReleased = callback;
    }

    @Override
    Reply handle(Event event) {
        EventKeyboard keyboard = (EventKeyboard) event;
        return call(keyboard.isPressed() ? onKeyPressed : onKeyReleased, keyboard.getKey(), keyboard);
    }
}
