package dev.copra.js.internal;

import dev.copra.script.internal.BoundClass;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.NativeObject;

/** An object of a class from {@code cc.Class}. Those of bound classes stand for a Java object. */
@SuppressWarnings("serial")
final class Instance extends NativeObject {
    /** The nearest bound class that it extends, if any. */
    final @Nullable BoundClass type;

    /** Null until its constructor reaches Java's. */
    @Nullable
    JsPeer peer;

    Instance(@Nullable BoundClass type) {
        this.type = type;
    }
}
