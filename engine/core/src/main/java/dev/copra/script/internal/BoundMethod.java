package dev.copra.script.internal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The overloads that share a name. */
public final class BoundMethod {
    public final BoundClass owner;
    public final String name;

    Overload[] overloads = {};

    /** The {@link Shapes} of the overloads, worked out at the first call. */
    private int @Nullable [] shapes;

    BoundMethod(BoundClass owner, String name) {
        this.owner = owner;
        this.name = name;
    }

    public List<Overload> overloads() {
        return List.of(overloads);
    }

    /** Returns whether no overload has a parameter. */
    public boolean takesNothing() {
        for (Overload overload : overloads) {
            if (overload.parameters.length > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first overload whose parameters have a shape. */
    @Nullable
    Overload withShape(int shape) {
        int[] all = shapes();
        for (int i = 0; i < all.length; i++) {
            if (all[i] == shape) {
                return overloads[i];
            }
        }
        return null;
    }

    /** Returns the first overload with so many parameters that {@link #withShape} can find. */
    @Nullable
    Overload withPlainParameters(int count) {
        int[] all = shapes();
        for (int i = 0; i < all.length; i++) {
            if (all[i] != Shapes.NONE && overloads[i].parameters.length == count) {
                return overloads[i];
            }
        }
        return null;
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

    private int[] shapes() {
        if (shapes == null) {
            shapes = Shapes.of(overloads);
        }
        return shapes;
    }
}
