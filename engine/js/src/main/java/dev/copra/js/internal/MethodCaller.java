package dev.copra.js.internal;

import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.DirectCall;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** Calls an instance method: directly if the arguments are just what an overload takes, and else through a frame. */
final class MethodCaller {
    private static final @Nullable DirectCall[] NOT_CALLED_YET = {};

    private final Realm realm;
    private final BoundMethod method;
    /** By the number of arguments. Made at the first call, which most methods never have. */
    private @Nullable DirectCall[] directCalls = NOT_CALLED_YET;

    MethodCaller(Realm realm, BoundMethod method) {
        this.realm = realm;
        this.method = method;
    }

    @Nullable
    Object call(Context cx, Scriptable self, Object[] arguments) {
        JsPeer peer = realm.values.peerOf(self);
        if (directCalls.length == 0) {
            directCalls = DirectCall.byCount(realm.bridge, method);
        }
        DirectCall direct = arguments.length < directCalls.length ? directCalls[arguments.length] : null;
        if (direct != null && offerAll(direct, arguments)) {
            return realm.values.call(cx, direct, peer);
        }
        return realm.values.call(cx, method, peer, arguments);
    }

    /** The first two are apart from the loop, whose preparation costs more than they do. */
    private static boolean offerAll(DirectCall direct, Object[] arguments) {
        int count = arguments.length;
        if ((count > 0 && !offer(direct, 0, arguments[0])) || (count > 1 && !offer(direct, 1, arguments[1]))) {
            return false;
        }
        for (int i = 2; i < count; i++) {
            if (!offer(direct, i, arguments[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean offer(DirectCall direct, int index, @Nullable Object argument) {
        if (argument instanceof Double number) {
            return direct.offerNumber(index, number);
        } else if (argument instanceof Integer number) {
            return direct.offerNumber(index, number);
        }
        return direct.offer(index, argument instanceof Instance instance ? instance.peer : argument);
    }
}
