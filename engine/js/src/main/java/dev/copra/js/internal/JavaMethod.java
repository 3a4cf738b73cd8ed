package dev.copra.js.internal;

import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.NullaryCall;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** A bound method, static or not. */
@SuppressWarnings("serial")
final class JavaMethod extends JavaFunction {
    private final BoundMethod method;
    private final boolean isStatic;
    /** Such a method ignores its arguments, as it must to serve as a callback: {@code cc.callFunc(node.pause, node)}. */
    private final boolean takesNothing;

    private final @Nullable NullaryCall nullary;
    private final boolean initialises;

    JavaMethod(Realm realm, BoundMethod method, boolean isStatic) {
        super(realm, method.name);
        this.method = method;
        this.isStatic = isStatic;
        takesNothing = method.takesNothing();
        nullary = takesNothing && !isStatic ? new NullaryCall(realm.bridge, method) : null;
        initialises = method.name.startsWith("init");
    }

    @Override
    public @Nullable Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        JsPeer peer = isStatic ? null : realm.values.peerOf(self);
        Object result = nullary != null
                ? realm.values.call(cx, nullary, peer)
                : realm.values.call(cx, method, peer, takesNothing ? ScriptRuntime.emptyArgs : arguments);
        // Games test what an init method returns. Java's throw when they fail.
        if (initialises && Undefined.isUndefined(result)) {
            return true;
        }
        return result;
    }

    @Override
    boolean isBase() {
        return true;
    }
}
