package dev.copra.script.internal;

import dev.copra.spi.Binding;
import dev.copra.spi.ScriptType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one overload of an instance method, with arguments that need no conversion. With nothing to choose they
 * need no {@link Frame}, which would be half of their cost. Offer each argument, and {@link #call} if all were taken.
 *
 * <p>One object serves nested calls too, since a binding reads all arguments before it runs anything.
 */
public final class DirectCall extends Invocation {
    private static final int MAX_COUNT = 6;

    private final Bridge bridge;
    private final BoundMethod method;
    // Copied from the overload, since each step through a field delays the call.
    private final Class<?> receiver;
    private final Binding<Object> binding;
    private final int member;
    private final int nameNumber;
    private final byte[] kinds;
    private final Class<?>[] types;

    private final double[] numbers;
    /** Null if every parameter is a number or a boolean. */
    private final @Nullable Object @Nullable [] objects;

    private DirectCall(Bridge bridge, BoundMethod method, Overload overload) {
        this.bridge = bridge;
        this.method = method;
        receiver = overload.owner.javaType;
        binding = overload.owner.binding;
        member = overload.member;
        nameNumber = bridge.classes.numberOfName(overload);
        returnsNothing = overload.result == ScriptType.VOID;
        int count = overload.parameters.length;
        kinds = new byte[count];
        types = new Class<?>[count];
        numbers = new double[count];
        boolean takesObjects = false;
        for (int i = 0; i < count; i++) {
            kinds[i] = Shapes.kindOf(overload.parameters[i]);
            types[i] = overload.parameters[i].javaType();
            takesObjects |= kinds[i] == Shapes.STRING || kinds[i] == Shapes.PEER;
        }
        objects = takesObjects ? new Object[count] : null;
    }

    /** Returns the call for a number of arguments, or null if only a frame can make it. */
    public static @Nullable DirectCall of(Bridge bridge, BoundMethod method, int count) {
        Overload overload = method.withPlainParameters(count);
        return overload != null && overload.sort == Overload.Sort.INSTANCE
                ? new DirectCall(bridge, method, overload)
                : null;
    }

    /** Returns a method's calls by their number of arguments, with null as {@link #of} has it. It is never empty. */
    public static @Nullable DirectCall[] byCount(Bridge bridge, BoundMethod method) {
        @Nullable DirectCall[] calls = new DirectCall[MAX_COUNT + 1];
        for (int count = 0; count < calls.length; count++) {
            calls[count] = of(bridge, method, count);
        }
        return calls;
    }

    /** Returns whether the number was taken. If not, all the arguments are dropped. */
    public boolean offerNumber(int index, double number) {
        numbers[index] = number;
        return kinds[index] == Shapes.NUMBER || refuse();
    }

    /** Returns whether a value was taken, as only a peer, a string or a boolean can be. If not, all are dropped. */
    public boolean offer(int index, @Nullable Object value) {
        byte kind = kinds[index];
        if (kind == Shapes.BOOLEAN && value instanceof Boolean flag) {
            numbers[index] = flag ? 1 : 0;
        } else if (objects == null) {
            return false;
        } else if (kind == Shapes.PEER && value instanceof Peer peer && types[index].isInstance(peer.target)) {
            objects[index] = peer.target;
        } else if (kind == Shapes.STRING && value instanceof String) {
            objects[index] = value;
        } else {
            return refuse();
        }
        return true;
    }

    /** Calls the method, and throws what {@link Frame#call} would. */
    public void call(@Nullable Peer self) {
        try {
            if (self == null) {
                throw wrongReceiver(null);
            }
            self.invoke(binding, member, nameNumber, this);
            convertResult(bridge);
        } catch (Throwable failure) {
            // The binding casts its receiver before anything else, so testing it first would be done twice.
            throw self == null || receiver.isInstance(self.target) ? named(method, failure) : wrongReceiver(self);
        } finally {
            dropArguments();
        }
    }

    @Override
    public double getDouble(int index) {
        return numbers[index];
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Taken only if of the declared type.
    public <V> V get(int index) {
        return (V) (kinds[index] == Shapes.BOOLEAN ? (Object) (numbers[index] != 0) : objects[index]);
    }

    private boolean refuse() {
        dropArguments();
        return false;
    }

    private void dropArguments() {
        if (objects != null) {
            Arrays.fill(objects, null);
        }
    }

    private CallException wrongReceiver(@Nullable Peer self) {
        return new CallException(Forms.wrongReceiver(method, self, bridge), null);
    }
}
