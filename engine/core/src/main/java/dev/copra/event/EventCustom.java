package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import org.jspecify.annotations.Nullable;

/** An event of the game's own, known by its name. */
@Scriptable(value = "cc", properties = false)
public final class EventCustom extends Event {
    /** The name of the event that follows the delegate's background callback. */
    public static final String COME_TO_BACKGROUND = "event_come_to_background";

    /** The name of the event that follows the delegate's foreground callback. */
    public static final String COME_TO_FOREGROUND = "event_come_to_foreground";

    /** The name of the event that says that a lost GL context has been replaced. */
    public static final String RENDERER_RECREATED = "event_renderer_recreated";

    private final String eventName;
    private @Nullable Object userData;

    /** Creates an event with a name. */
    @Create
    public EventCustom(String eventName) {
        this.eventName = eventName;
    }

    /** Returns the name. */
    public String getEventName() {
        return eventName;
    }

    /** Returns what the sender attached. */
    public @Nullable Object getUserData() {
        return userData;
    }

    /** Attaches anything for the listeners. */
    public void setUserData(@Nullable Object userData) {
        this.userData = userData;
    }
}
