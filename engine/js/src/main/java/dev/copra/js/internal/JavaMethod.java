package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.DirectCall;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/**
 * A bound method. The usual kinds have a class each, so that a call tests nothing that was known beforehand.
 *
 * <p>A method that takes nothing ignores its arguments, as it must to serve as a callback: {@code
 * cc.callFunc(node.pause, node)}.
 */
@SuppressWarnings("serial")
abstract class JavaMethod extends JavaFunction {
    private JavaMethod(Realm realm, BoundMethod method) {
        super(realm, method.name);
    }

    static JavaMethod of(Realm realm, BoundMethod method, boolean isStatic) {
        if (isStatic || initialises(method)) {
            return new General(realm, method, isStatic);
        }
        return method.takesNothing() ? new Nullary(realm, method) : new WithArguments(realm, method);
    }

    @Override
    final boolean isBase() {
        return true;
    }

    private static boolean initialises(BoundMethod method) {
        return method.name.startsWith("init");
    }

    private static final class Nullary extends JavaMethod {
        private final Values values;
        private final DirectCall direct;

        Nullary(Realm realm, BoundMethod method) {
            super(realm, method);
            values = realm.values;
            direct = requireNonNull(DirectCall.of(realm.bridge, method, 0));
        }

        @Override
        public @Nullable Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
            return values.call(cx, direct, values.peerOf(self));
        }
    }

    private static final class WithArguments extends JavaMethod {
        private final MethodCaller caller;

        WithArguments(Realm realm, BoundMethod method) {
            super(realm, method);
            caller = new MethodCaller(realm, method);
        }

        @Override
        public @Nullable Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
            return caller.call(cx, self, arguments);
        }
    }

    private static final class General extends JavaMethod {
        private final BoundMethod method;
        private final boolean isStatic;
        private final boolean takesNothing;
        private final boolean initialises;

        General(Realm realm, BoundMethod method, boolean isStatic) {
            super(realm, method);
            this.method = method;
            this.isStatic = isStatic;
            takesNothing = method.takesNothing();
            initialises = JavaMethod.initialises(method);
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
    }
}
