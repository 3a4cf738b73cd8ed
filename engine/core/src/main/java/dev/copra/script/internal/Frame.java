package dev.copra.script.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.HostException;
import dev.copra.scene.internal.Staged;
import dev.copra.script.ScriptException;
import dev.copra.spi.Call;
import dev.copra.spi.CreationException;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call from a script into Java: push neutral arguments, then {@link #call} or {@link #create} once. That hands the
 * frame back for reuse, so read the result before anything else. A call with numbers allocates nothing.
 *
 * <p>Both throw {@link CallException}, or a {@code ScriptException} from a script that Java called on the way.
 */
public final class Frame extends Call {
    /** Stands in {@link #values} for the number at that index. */
    private static final Object NUMBER = new Object();

    @Nullable
    Frame nextFree;

    private final Bridge bridge;
    private final List<ScriptValue> kept = new ArrayList<>();
    private double[] numbers = new double[8];
    private @Nullable Object[] values = new Object[8];
    private int count;
    private boolean returnsNothing;
    private double resultNumber;
    private @Nullable Object result;

    Frame(Bridge bridge) {
        this.bridge = bridge;
    }

    public void pushNumber(double number) {
        makeRoom(count + 1);
        numbers[count] = number;
        values[count++] = NUMBER;
    }

    public void push(@Nullable Object neutral) {
        if (neutral instanceof Double number) {
            pushNumber(number);
        } else {
            makeRoom(count + 1);
            values[count++] = neutral;
        }
    }

    /** Returns the overload that the arguments fit best, if any. This does not use the frame up. */
    public @Nullable Overload choose(BoundMethod method) {
        Overload best = null;
        int bestFit = Fit.NONE;
        for (Overload overload : method.overloads) {
            int fit = fit(overload);
            if (fit > bestFit) {
                best = overload;
                bestFit = fit;
            }
        }
        return best;
    }

    /** Calls a method on an object, or with null a static one. */
    public void call(BoundMethod method, @Nullable Peer self) {
        try {
            Overload overload = require(method);
            if (overload.sort == Overload.Sort.INSTANCE
                    && (self == null || !overload.owner.javaType.isInstance(self.target))) {
                throw new CallException(Forms.wrongReceiver(method, self, bridge), null);
            }
            returnsNothing = overload.result == ScriptType.VOID;
            invoke(overload, overload.sort == Overload.Sort.INSTANCE ? self : null);
            if (result != NUMBER && result != null) {
                result = bridge.toScript(result);
            }
        } catch (Throwable failure) {
            throw named(method, failure);
        } finally {
            release();
        }
    }

    /**
     * Creates an object through one of a class's {@link BoundClass#factories}.
     *
     * @param newPeer makes the peer, as soon as the Java constructor has returned and so before any {@code init…} method
     * @return that peer, or a {@link Struct} for a value
     */
    public Object create(BoundMethod factory, Function<Object, Peer> newPeer) {
        try {
            Overload overload = require(factory);
            boolean hasInit = overload.sort == Overload.Sort.INSTANCE;
            if (hasInit) {
                factory.owner.binding.callStatic(requireNonNull(factory.owner.blank).member, this);
            } else {
                invoke(overload, null);
            }
            Object created = requireNonNull(result);
            if (factory.owner.isValue()) {
                return requireNonNull(bridge.toScript(created));
            }
            // The constructor may have shown the object to a script already, under a stand-in.
            Peer early = created instanceof Staged ? bridge.findPeer(created) : null;
            if (early != null) {
                bridge.forget(early);
            }
            Peer peer = newPeer.apply(created);
            bridge.peers.add(peer, true);
            if (hasInit) {
                convert(overload);
                overload.owner.binding.call(overload.member, created, this);
                if (Boolean.FALSE.equals(result)) {
                    throw new CreationException(factory.owner.javaType, overload.name);
                }
            }
            hand(created);
            return peer;
        } catch (Throwable failure) {
            throw named(factory, failure);
        } finally {
            result = null;
            release();
        }
    }

    /** Hands the frame back without a call. */
    public void release() {
        Arrays.fill(values, 0, count, null);
        count = 0;
        if (!kept.isEmpty()) {
            kept.clear();
        }
        nextFree = bridge.freeFrame;
        bridge.freeFrame = this;
    }

    /** Returns whether the method that was called is void. */
    public boolean returnsNothing() {
        return returnsNothing;
    }

    /** Returns whether {@link #resultNumber} has the result, which spares boxing it. */
    public boolean returnsNumber() {
        return result == NUMBER;
    }

    public double resultNumber() {
        return resultNumber;
    }

    /** Returns the result in neutral form, once. */
    public @Nullable Object takeResult() {
        Object taken = result;
        result = null;
        return taken == NUMBER ? (Object) resultNumber : taken;
    }

    @Override
    public double getDouble(int index) {
        return numbers[index];
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Converted to the declared type.
    public <V> V get(int index) {
        return (V) values[index];
    }

    @Override
    public void giveNumber(double number) {
        resultNumber = number;
        result = NUMBER;
    }

    @Override
    public void give(@Nullable Object value) {
        result = value;
    }

    /** Calls a value's constructor or accessor, and returns the Java result. */
    @Nullable
    Object callForValue(Overload overload, @Nullable Object self) {
        try {
            convert(overload);
            if (self == null) {
                overload.owner.binding.callStatic(overload.member, this);
            } else {
                overload.owner.binding.call(overload.member, self, this);
            }
            return takeResult();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        } finally {
            release();
        }
    }

    int count() {
        return count;
    }

    @Nullable
    Object neutralAt(int index) {
        return values[index] == NUMBER ? (Object) numbers[index] : values[index];
    }

    private Overload require(BoundMethod method) {
        Overload overload = choose(method);
        int given = count;
        // Scripts pass null where cocos2d had an optional parameter, or a list's terminator.
        while (overload == null && count > 0 && values[count - 1] == null) {
            count--;
            overload = choose(method);
        }
        if (overload == null) {
            count = given;
            throw new CallException(Forms.noFit(method, this, bridge), null);
        }
        return overload;
    }

    private int fit(Overload overload) {
        int fixed = overload.fixedCount();
        if (count > fixed && !overload.varargs) {
            return Fit.NONE;
        }
        int sum = overload.varargs ? Fit.EXACT - 1 : Fit.EXACT;
        for (int i = count; i < fixed; i++) {
            if (!overload.parameters[i].isNullable()) {
                return Fit.NONE;
            }
            sum -= 2;
        }
        for (int i = 0; i < count; i++) {
            ScriptType type = overload.typeAt(i);
            int fit = values[i] == NUMBER && type.kind() == ScriptType.Kind.NUMBER
                    ? Fit.EXACT
                    : Fit.of(type, neutralAt(i), bridge);
            if (fit == Fit.NONE) {
                return Fit.NONE;
            }
            sum += fit;
        }
        return sum;
    }

    private void invoke(Overload overload, @Nullable Peer self) throws Throwable {
        convert(overload);
        result = null;
        if (self == null) {
            overload.owner.binding.callStatic(overload.member, this);
            return;
        }
        hand(self.target);
        self.callingUp = overload.name;
        try {
            overload.owner.binding.call(overload.member, self.target, this);
        } finally {
            self.callingUp = null;
        }
    }

    private void convert(Overload overload) {
        int fixed = overload.fixedCount();
        Object rest = null;
        if (overload.varargs) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int i = fixed; i < count; i++) {
                items.add(bridge.inbound.convert(overload.typeAt(i), neutralAt(i), kept));
            }
            rest = JavaArrays.of(overload.parameters[fixed], items);
        }
        makeRoom(overload.parameters.length);
        count = Math.max(count, overload.parameters.length);
        for (int i = 0; i < fixed; i++) {
            ScriptType type = overload.parameters[i];
            if (type.kind() != ScriptType.Kind.NUMBER || type.isBoxed()) {
                values[i] = bridge.inbound.convert(type, neutralAt(i), kept);
            } else if (values[i] != NUMBER) {
                numbers[i] = Inbound.number(values[i]);
            }
        }
        if (overload.varargs) {
            values[fixed] = rest;
        }
    }

    private void hand(Object owner) {
        for (int i = 0; i < kept.size(); i++) {
            kept.get(i).heldBy(owner);
        }
    }

    private void makeRoom(int size) {
        if (size > values.length) {
            values = Arrays.copyOf(values, 2 * size);
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
    }

    private static RuntimeException named(BoundMethod method, Throwable failure) {
        if (failure instanceof CallException
                || failure instanceof ScriptException
                || failure instanceof HostException) {
            return (RuntimeException) failure;
        }
        if (failure instanceof Error error && !(error instanceof StackOverflowError)) {
            throw error;
        }
        String reason = failure instanceof StackOverflowError
                ? "too much recursion"
                : Objects.toString(failure.getMessage(), failure.toString());
        return new CallException(method + ": " + reason, failure);
    }
}
