package dev.copra.script.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.internal.Staged;
import dev.copra.script.ScriptLanguage;
import dev.copra.spi.CreationException;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call from a script into Java: push neutral arguments, then {@link #call} or {@link #create} once. That hands the
 * frame back for reuse, so read the result before anything else. A call with numbers allocates nothing.
 *
 * <p>Both throw {@link CallException}, or a {@code ScriptException} from a script that Java called on the way.
 */
public final class Frame extends Invocation {
    private final Bridge bridge;
    /** Its place on the bridge's stack of frames. */
    private final int index;

    private final List<ScriptValue> kept = new ArrayList<>();
    // Numbers and booleans stay out of the values: storing a reference in an old object costs a write barrier.
    private byte[] kinds = new byte[8];
    private double[] numbers = new double[8];
    private @Nullable Object[] values = new Object[8];
    private int count;
    private int shape = Shapes.EMPTY;

    Frame(Bridge bridge, int index) {
        this.bridge = bridge;
        this.index = index;
    }

    public void pushNumber(double number) {
        int at = add(Shapes.NUMBER);
        numbers[at] = number;
    }

    public void push(@Nullable Object neutral) {
        if (neutral instanceof Double number) {
            pushNumber(number);
        } else if (neutral instanceof Boolean flag) {
            int at = add(Shapes.BOOLEAN);
            numbers[at] = flag ? 1 : 0;
        } else {
            int at = add(
                    neutral instanceof Peer ? Shapes.PEER : neutral instanceof String ? Shapes.STRING : Shapes.OTHER);
            values[at] = neutral;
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
            Overload exact = exact(method);
            Overload overload = exact != null ? exact : require(method, self);
            if (overload.sort == Overload.Sort.INSTANCE
                    && (self == null || !overload.owner.javaType.isInstance(self.target))) {
                throw new CallException(Forms.wrongReceiver(method, self, bridge), null);
            }
            returnsNothing = overload.result == ScriptType.VOID;
            if (exact == null) {
                convert(overload);
            }
            invoke(overload, overload.sort == Overload.Sort.INSTANCE ? self : null);
            convertResult(bridge);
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
            Overload overload = require(factory, null);
            boolean hasInit = overload.sort == Overload.Sort.INSTANCE;
            if (hasInit) {
                factory.owner.binding.callStatic(requireNonNull(factory.owner.blank).member, this);
            } else {
                convert(overload);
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
                if (Boolean.FALSE.equals(takeResult())) {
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
        clear();
        bridge.framesInUse = index;
    }

    /** Drops the arguments. */
    void clear() {
        for (int i = 0; i < count; i++) {
            values[i] = null;
        }
        count = 0;
        shape = Shapes.EMPTY;
        if (!kept.isEmpty()) {
            kept.clear();
        }
    }

    @Override
    public double getDouble(int index) {
        return numbers[index];
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Converted to the declared type.
    public <V> V get(int index) {
        Object value = kinds[index] == Shapes.BOOLEAN ? (Object) (numbers[index] != 0) : values[index];
        return (V) (value instanceof Peer peer ? peer.target : value);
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
        return neutral(kinds[index], numbers[index], values[index]);
    }

    /** Returns the index of a new argument. */
    private int add(byte kind) {
        makeRoom(count + 1);
        kinds[count] = kind;
        shape = Shapes.add(shape, kind);
        return count++;
    }

    /** Returns the overload that takes the arguments just as they are, if no other could suit them better. */
    private @Nullable Overload exact(BoundMethod method) {
        Overload overload = method.withShape(shape);
        for (int i = 0; overload != null && i < count; i++) {
            if (values[i] instanceof Peer peer
                    && !overload.parameters[i].javaType().isInstance(peer.target)) {
                return null;
            }
        }
        return overload;
    }

    private Overload require(BoundMethod method, @Nullable Peer self) {
        Overload overload = choose(method);
        int given = count;
        // Scripts pass null where cocos2d had an optional parameter, or a list's terminator.
        while (overload == null && count > 0 && neutralAt(count - 1) == null) {
            count--;
            overload = choose(method);
        }
        if (overload == null) {
            count = given;
            throw new CallException(Forms.noFit(method, this, fitsAfter(self, method), bridge), null);
        }
        return overload;
    }

    /** Returns whether the call would fit with its receiver as the first argument, as when Lua has a dot for a colon. */
    private boolean fitsAfter(@Nullable Peer self, BoundMethod method) {
        if (self == null || bridge.language != ScriptLanguage.LUA) {
            return false;
        }
        Frame shifted = bridge.frame();
        try {
            shifted.push(self);
            for (int i = 0; i < count; i++) {
                shifted.push(neutralAt(i));
            }
            return shifted.choose(method) != null;
        } finally {
            shifted.release();
        }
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
            int fit = kinds[i] == Shapes.NUMBER && type.kind() == ScriptType.Kind.NUMBER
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
        result = null;
        resultKind = Shapes.OTHER;
        if (self == null) {
            overload.owner.binding.callStatic(overload.member, this);
            return;
        }
        hand(self.target);
        self.invoke(overload.owner.binding, overload.member, bridge.classes.numberOfName(overload), this);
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
        while (count < overload.parameters.length) {
            kinds[count++] = Shapes.OTHER;
        }
        for (int i = 0; i < fixed; i++) {
            ScriptType type = overload.parameters[i];
            if (type.kind() != ScriptType.Kind.NUMBER || type.isBoxed()) {
                values[i] = bridge.inbound.convert(type, neutralAt(i), kept);
                kinds[i] = Shapes.OTHER;
            } else if (kinds[i] != Shapes.NUMBER) {
                numbers[i] = Inbound.number(values[i]);
            }
        }
        if (overload.varargs) {
            values[fixed] = rest;
            kinds[fixed] = Shapes.OTHER;
        }
    }

    private void hand(Object owner) {
        for (int i = 0; i < kept.size(); i++) {
            kept.get(i).heldBy(owner);
        }
    }

    private void makeRoom(int size) {
        if (size > values.length) {
            kinds = Arrays.copyOf(kinds, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
    }
}
