package dev.copra.event;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.internal.Channel;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Hears the accelerometer, once it is {@linkplain Input#setAccelerometerEnabled enabled}. */
@Scriptable(value = "cc", properties = false)
public final class EventListenerAcceleration extends EventListener {
    private @Nullable BiConsumer<Acceleration, EventAcceleration> onAcceleration;

    /** Creates a listener with no callback. */
    @Create
    public EventListenerAcceleration() {
        super(Channel.ACCELERATION);
    }

    /** Creates a listener with a callback for each reading. */
    @Create
    public EventListenerAcceleration(BiConsumer<Acceleration, EventAcceleration> callback) {
        this();
        onAcceleration = callback;
    }

    /** Sets what to do with each reading. */
    public void setOnAcceleration(@Nullable BiConsumer<Acceleration, EventAcceleration> callback) {
        onAcceleration = callback;
    }

    @Override
    Reply handle(Event event) {
        EventAcceleration reading = (EventAcceleration) event;
        return call(onAcceleration, reading.getAcceleration(), reading);
    }
}
