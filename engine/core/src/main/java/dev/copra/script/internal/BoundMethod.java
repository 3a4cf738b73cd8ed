package dev.copra.script.internal;

import java.util.Arrays;
import java.util.List;

/** The overloads that share a name. */
public final class BoundMethod {
    public final BoundClass owner;
    public final String name;

    Overload[] overloads = {};

    BoundMethod(BoundClass owner, String name) {
        this.owner = owner;
        this.name = name;
    }

    public List<Overload> overloads() {
        return List.of(overloads);
    }

    void add(Overload overload) {
        overloads = Arrays.copyOf(overloads, overloads.length + 1);
        overloads[overloads.length - 1] = overload;
    }

    /** Returns the name in full, such as {@code cc.Node.addChild}. */
    @Override
    public String toString() {
        return owner + "." + name;
    }
}
