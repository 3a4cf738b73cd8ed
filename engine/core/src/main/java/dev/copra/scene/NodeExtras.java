package dev.copra.scene;

import dev.copra.scene.internal.Moment;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What most nodes never set, and so need not carry. */
final class NodeExtras {
    String name = "";
    float globalZ;

    @Nullable
    Object userData;

    /** Where the children that are added to the node go instead. */
    @Nullable
    Node childHolder;

    private @Nullable Map<Moment, @Nullable Runnable> callbacks;

    @Nullable
    Runnable callback(Moment moment) {
        return callbacks == null ? null : callbacks.get(moment);
    }

    void setCallback(Moment moment, @Nullable Runnable callback) {
        if (callbacks == null) {
            callbacks = new EnumMap<>(Moment.class);
        }
        callbacks.put(moment, callback);
    }
}
