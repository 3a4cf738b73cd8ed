package dev.copra.js.internal;

import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.BaseFunction;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Runs a method with {@code this._super} set to the one that it overrides. */
@SuppressWarnings("serial")
final class SuperCall extends JavaFunction {
    private static final String SUPER = "_super";

    private final JsClass parent;
    private final Function method;

    SuperCall(JsClass parent, String name, Function method) {
        super(parent.realm, name);
        this.parent = parent;
        this.method = method;
    }

    static boolean isNeededBy(String source) {
        return source.contains(SUPER);
    }

    @Override
    public Object call(Context cx, Scriptable scope, @Nullable Scriptable self, Object[] arguments) {
        if (!(self instanceof ScriptableObject object) || !object.isExtensible()) {
            return method.call(cx, scope, self, arguments);
        }
        if (!object.has(SUPER, object)) {
            object.defineProperty(SUPER, Undefined.instance, DONTENUM);
        }
        Object outer = object.get(SUPER, object);
        object.put(SUPER, object, overridden());
        try {
            return realm.call(cx, method, self, arguments);
        } finally {
            // A constructor may have frozen its object.
            if (object.has(SUPER, object) && (object.getAttributes(SUPER) & READONLY) == 0) {
                object.put(SUPER, object, outer);
            }
        }
    }

    @Override
    public int getLength() {
        return method instanceof BaseFunction function ? function.getLength() : 0;
    }

    /** Sought at each call, since games patch classes after they have been extended. */
    private Function overridden() {
        String name = getFunctionName();
        return getProperty(parent.members, name) instanceof Function overridden
                ? overridden
                : of(realm, SUPER, (cx, self, arguments) -> {
                    throw Errors.typeError("this._super was called in " + name + ", but no superclass has that method");
                });
    }
}
