package dev.copra.js.internal;

import dev.copra.script.internal.Bridge;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** One game's JavaScript world: its globals, its classes and its files. Every way in from Java goes through here. */
final class Realm {
    final Bridge bridge;
    final Global global = new Global();
    final Values values = new Values(this);
    final Classes classes = new Classes(this);
    final Sources sources = new Sources(this);
    /** The prelude's private object, which scripts do not see. */
    final NativeObject helpers = new NativeObject();

    /** Those that remember where some name is. */
    Set<Prototype> prototypesWithTables = Prototype.newWeakSet();

    private final GameContext context = new GameContext();
    private int depth;

    Realm(Bridge bridge) {
        this.bridge = bridge;
    }

    /** Runs script, and throws its errors as {@link ScriptException}. */
    void run(Consumer<Context> entry) {
        Object unused = get(cx -> {
            entry.accept(cx);
            return null;
        });
    }

    /** Runs script for a result, and throws its errors as {@link ScriptException}. */
    @Nullable
    Object get(Entry entry) {
        Context cx = context.getFactory().enterContext(context);
        depth++;
        try {
            Object result = entry.run(cx);
            if (depth == 1) {
                settlePromises(cx);
            }
            return result;
        } catch (RhinoException error) {
            throw Errors.toJava(error);
        } catch (StackOverflowError error) {
            throw Errors.toJava(error);
        } finally {
            depth--;
            Context.exit();
        }
    }

    /** Calls a method of an object by its name. */
    Object invoke(Context cx, Scriptable object, String name, Object... arguments) {
        if (!(ScriptableObject.getProperty(object, name) instanceof Function method)) {
            throw Errors.typeError(name + " is not a function of this object");
        }
        return call(cx, method, object, arguments);
    }

    /** Calls a function for a script that is running. */
    Object call(Context cx, Function function, @Nullable Scriptable self, Object[] arguments) {
        try {
            return function.call(cx, global, self, arguments);
        } catch (StackOverflowError error) {
            // Here an interpreted script's frames can still be read. With too little stack left, an outer call does it.
            throw Errors.error(Errors.RECURSION);
        }
    }

    private void settlePromises(Context cx) {
        cx.processMicrotasks();
        cx.getUnhandledPromiseTracker().process(Errors::logRejection);
    }

    interface Entry {
        @Nullable
        Object run(Context cx);
    }
}
