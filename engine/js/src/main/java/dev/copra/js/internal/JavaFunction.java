package dev.copra.js.internal;

import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.BaseFunction;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** A function of the engine's, written in Java. */
@SuppressWarnings("serial")
abstract class JavaFunction extends BaseFunction {
    final Realm realm;

    private final String name;

    JavaFunction(Realm realm, String name) {
        this.realm = realm;
        this.name = name;
        ScriptRuntime.setFunctionProtoAndParent(this, Context.getCurrentContext(), realm.global);
    }

    /** Defines a function, which {@code for in} does not list. */
    static void define(Realm realm, ScriptableObject holder, String name, Body body) {
        holder.defineProperty(name, of(realm, name, body), DONTENUM);
    }

    static JavaFunction of(Realm realm, String name, Body body) {
        return new JavaFunction(realm, name) {
            @Override
            public @Nullable Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
                return body.call(cx, self, arguments);
            }
        };
    }

    /** Returns whether it is the engine's own method, so that Java need not call it as an override. */
    boolean isBase() {
        return false;
    }

    @Override
    public final String getFunctionName() {
        return name;
    }

    interface Body {
        @Nullable
        Object call(Context cx, Scriptable self, Object[] arguments);
    }
}
