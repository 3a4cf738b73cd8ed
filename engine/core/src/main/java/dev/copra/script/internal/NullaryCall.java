package dev.copra.script.internal;

import dev.copra.spi.Binding;
import dev.copra.spi.ScriptType;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one instance method that takes nothing, such as a getter. With no arguments to hold and no overload to
 * choose they need no {@link Frame}, which would be half of their cost.
 */
public final class NullaryCall extends Invocation {
    private final Bridge bridge;
    private final BoundMethod method;
    // Copied from the overload, since each step through a field delays the call.
    private final Class<?> receiver;
    private final Binding<Object> binding;
    private final int member;
    private final int nameNumber;

    /** Takes an instance method that {@link BoundMethod#takesNothing}. */
    public NullaryCall(Bridge bridge, BoundMethod method) {
        Overload overload = method.overloads[0];
        this.bridge = bridge;
        this.method = method;
        receiver = overload.owner.javaType;
        binding = overload.owner.binding;
        member = overload.member;
        nameNumber = bridge.classes.numberOfName(overload);
        returnsNothing = overload.result == ScriptType.VOID;
    }

    /** Calls the method, and throws what {@link Frame#call} would. */
    public void call(@Nullable Peer self) {
        if (self == null) {
            throw wrongReceiver(null);
        }
        try {
            self.invoke(binding, member, nameNumber, this);
            convertResult(bridge);
        } catch (Throwable failure) {
            // The binding casts its receiver before anything else, so testing it first would be done twice.
            throw receiver.isInstance(self.target) ? named(method, failure) : wrongReceiver(self);
        }
    }

    @Override
    public double getDouble(int index) {
        throw new IndexOutOfBoundsException(index);
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <V> V get(int index) {
        throw new IndexOutOfBoundsException(index);
    }

    private CallException wrongReceiver(@Nullable Peer self) {
        return new CallException(Forms.wrongReceiver(method, self, bridge), null);
    }
}
