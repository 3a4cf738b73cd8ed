package dev.copra.js.internal;

import dev.copra.script.ScriptException;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.CallException;
import dev.copra.script.internal.Overload;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Gives a script's new object its Java one. */
final class Creation {
    private Creation() {}

    /** Is the {@code _ctor} of a bound class: it reaches the constructor or the {@code init…} method that fits. */
    static void construct(Context cx, Realm realm, BoundClass type, Scriptable self, Object[] arguments) {
        BoundMethod factory = factory(type, BoundClass.CREATE);
        create(cx, realm, factory, self, factory.takesNothing() ? ScriptRuntime.emptyArgs : arguments);
    }

    static void create(Context cx, Realm realm, BoundMethod factory, Scriptable self, Object[] arguments) {
        Overload overload = realm.values.choose(factory, arguments);
        Object[] second = overload == null ? realm.values.withNodeAsValue(cx, factory, arguments) : null;
        if (second != null) {
            create(cx, realm, factory, self, second);
            return;
        }
        String init = overload == null ? "" : overload.name();
        JsPeer existing = JsPeer.of(self);
        if (!init.isEmpty()
                && (existing != null || !(ScriptableObject.getProperty(self, init) instanceof JavaMethod))) {
            // A script has its own version of that method, which needs the object first.
            if (existing == null && self instanceof Instance) {
                realm.values.peerOf(self);
            } else if (existing == null) {
                attach(realm, factory(factory.owner, BoundClass.CREATE), self, ScriptRuntime.emptyArgs);
            }
            if (Boolean.FALSE.equals(realm.invoke(cx, self, init, arguments))) {
                throw Errors.error(factory.owner + " could not be created: " + init + " returned false");
            }
        } else if (existing == null) {
            attach(realm, factory, self, arguments);
        } else if (overload == null || !overload.parameters().isEmpty()) {
            throw Errors.typeError("This " + factory.owner + " exists already, so it cannot take these arguments. Call"
                    + " this._super(...) once, before anything else uses the object.");
        }
    }

    static JsPeer blank(Realm realm, BoundClass type, Scriptable self) {
        BoundMethod factory = factory(type, BoundClass.CREATE);
        if (realm.values.choose(factory, ScriptRuntime.emptyArgs) == null) {
            throw Errors.typeError("This " + type + " does not exist yet. Its ctor must call this._super(...) first.");
        }
        return attach(realm, factory, self, ScriptRuntime.emptyArgs);
    }

    static @Nullable Object value(Context cx, Realm realm, BoundClass type, String factory, Object[] arguments) {
        try {
            return realm.values.toJs(cx, realm.values.frameOf(arguments).create(factory(type, factory), created -> {
                throw new IllegalStateException("A value has no peer.");
            }));
        } catch (CallException failure) {
            throw Errors.toScript(failure);
        }
    }

    private static JsPeer attach(Realm realm, BoundMethod factory, Scriptable self, Object[] arguments) {
        if (!(self instanceof ScriptableObject object) || object instanceof Global) {
            throw Errors.typeError("The constructor of " + factory.owner + " needs a new object as its this");
        }
        try {
            return (JsPeer) realm.values
                    .frameOf(arguments)
                    .create(factory, created -> JsPeer.join(realm, object, created, factory.owner));
        } catch (CallException failure) {
            throw Errors.toScript(failure);
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        }
    }

    private static BoundMethod factory(BoundClass type, String name) {
        BoundMethod factory = type.factories().get(name);
        if (factory == null) {
            throw Errors.typeError(type + " has no constructor that scripts can call"
                    + (type.factories().isEmpty()
                            ? ""
                            : ". Use " + String.join(" or ", type.factories().keySet())));
        }
        return factory;
    }
}
