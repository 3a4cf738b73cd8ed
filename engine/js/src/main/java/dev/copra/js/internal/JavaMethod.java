package dev.copra.js.internal;

import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.Overload;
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
    private final boolean takesNothing;
    private final boolean initialises;

    JavaMethod(Realm realm, BoundMethod method, boolean isStatic) {
        super(realm, method.name);
        this.method = method;
        this.isStatic = isStatic;
        takesNothing = takesNothing(method);
        initialises = method.name.startsWith("init");
    }

    /** Such a method ignores its arguments, as it must to serve as a callback: {@code cc.callFunc(node.pause, node)}. */
    static boolean takesNothing(BoundMethod method) {
        for (Overload overload : method.overloads()) {
            if (!overload.parameters().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        JsPeer peer = isStatic ? null : realm.values.peerOf(self);
        Object result = realm.values.call(cx, method, peer, takesNothing ? ScriptRuntime.emptyArgs : arguments);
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
