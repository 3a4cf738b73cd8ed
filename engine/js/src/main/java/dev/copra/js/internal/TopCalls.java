package dev.copra.js.internal;

import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;

/** Tidies up after a stack overflow, which can strike between Rhino's noting a call and its forgetting it. */
final class TopCalls extends ContextFactory {
    @Override
    protected Object doTopCall(Callable callable, Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        try {
            return super.doTopCall(callable, cx, scope, self, arguments);
        } catch (RhinoException | StackOverflowError error) {
            forgetCalls(cx);
            throw error;
        }
    }

    @Override
    protected Object doTopCall(Script script, Context cx, Scriptable scope, Scriptable self) {
        try {
            return super.doTopCall(script, cx, scope, self);
        } catch (RhinoException | StackOverflowError error) {
            forgetCalls(cx);
            throw error;
        }
    }

    private static void forgetCalls(Context cx) {
        try {
            while (true) {
                ScriptRuntime.exitActivationFunction(cx);
            }
        } catch (NullPointerException none) {
            // Rhino has no other way to tell that none is left.
        }
    }
}
