package dev.copra.lua.internal;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Repeats the references of one Lua value on the Java heap, where Java's collector can follow them. */
final class Shadow {
    static final Shadow[] NONE = {};

    Shadow[] references = NONE;
    /** Set where the value is the userdata of a Java object, which it keeps alive. */
    @Nullable
    Anchor object;

    /** Reads a count, and then for each shadow a count and the indices of those that it refers to. */
    static Shadow[] read(IntBuffer graph) {
        Shadow[] shadows = new Shadow[graph.get()];
        for (int i = 0; i < shadows.length; i++) {
            shadows[i] = new Shadow();
        }
        for (Shadow shadow : shadows) {
            int count = graph.get();
            shadow.references = count == 0 ? NONE : new Shadow[count];
            for (int i = 0; i < count; i++) {
                shadow.references[i] = shadows[graph.get()];
            }
        }
        return shadows;
    }
}
