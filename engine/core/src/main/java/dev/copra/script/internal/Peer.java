package dev.copra.script.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.internal.Companion;
import dev.copra.scene.internal.Moment;
import dev.copra.spi.Binding;
import dev.copra.spi.Call;
import dev.copra.spi.Overrides;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The link between a Java object and its one counterpart in a language. A node, and any object that a script created,
 * holds its peer; other objects keep theirs only while the interpreter holds it.
 */
public abstract class Peer extends Overrides implements Companion {
    public final Bridge bridge;
    public final Object target;
    /** Null for an object of no bound class. */
    public final @Nullable BoundClass type;

    /** The method that the script is calling on the Java class, and that must not come back: its name's number, or 0. */
    private int callingUp;

    private @Nullable Companion next;

    protected Peer(Bridge bridge, Object target, @Nullable BoundClass type) {
        this.bridge = bridge;
        this.target = target;
        this.type = type;
    }

    /** Returns the script's own method of a name, bound to this object, or null if it has only the Java one. */
    protected abstract @Nullable ScriptFunction findOverride(String method);

    /**
     * Tells the script of a moment in a node's life.
     *
     * @param passOn takes the children through that moment at once, as the base method does in cocos2d
     */
    protected abstract void onMoment(Moment moment, Runnable passOn);

    /** Calls Java's own version of a method, past any override in the script. */
    final void invoke(Binding<Object> binding, int member, int nameNumber, Call call) throws Throwable {
        callingUp = nameNumber;
        try {
            binding.call(member, target, call);
        } finally {
            callingUp = 0;
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A clone has its original's overrides in a field, but is not its target.
    public final boolean has(Object self, String method) {
        if (callingUp != 0 && method.equals(bridge.classes.nameOfNumber(callingUp))) {
            callingUp = 0;
            return false;
        }
        return self == target && !bridge.isClosed() && findOverride(method) != null;
    }

    @Override
    public final void run(String method, @Nullable Object... arguments) {
        Object unused = call(method, ScriptType.VOID, arguments);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"}) // Converted to the declared type.
    public final <R> R call(String method, ScriptType result, @Nullable Object... arguments) {
        return (R) bridge.callBack(requireNonNull(findOverride(method)), method, result, arguments);
    }

    @Override
    public final @Nullable Object[] spread(@Nullable Object... arguments) {
        List<@Nullable Object> all = new ArrayList<>(Arrays.asList(arguments));
        Object rest = all.remove(all.size() - 1);
        if (rest != null) {
            all.addAll(JavaArrays.asList(rest));
        }
        return all.toArray();
    }

    @Override
    public final void hear(Moment moment, Runnable passOn) {
        bridge.guard(() -> onMoment(moment, passOn));
    }

    @Override
    public final @Nullable Companion next() {
        return next;
    }

    @Override
    public final void setNext(@Nullable Companion next) {
        this.next = next;
    }
}
