package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.internal.Moment;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.Peer;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** The link between a Java object and its JavaScript object. Each holds the other, so the collector frees both at once. */
final class JsPeer extends Peer {
    ScriptableObject object;

    private final Realm realm;
    private @Nullable Moment pending;
    private @Nullable Runnable passOn;

    private JsPeer(Realm realm, ScriptableObject object, Object target, @Nullable BoundClass type) {
        super(realm.bridge, target, type);
        this.realm = realm;
        this.object = object;
    }

    static JsPeer join(Realm realm, ScriptableObject object, Object target, @Nullable BoundClass type) {
        JsPeer peer = new JsPeer(realm, object, target, type);
        if (object instanceof Instance instance) {
            instance.peer = peer;
        } else {
            // A subclass in the style of plain JavaScript, which calls cc.Sprite.call(this).
            object.associateValue(JsPeer.class, peer);
        }
        return peer;
    }

    static @Nullable JsPeer of(@Nullable Object value) {
        if (value instanceof Instance instance) {
            return instance.peer;
        }
        return value instanceof ScriptableObject plain ? (JsPeer) plain.getAssociatedValue(JsPeer.class) : null;
    }

    /** Makes each of two objects stand for the other's Java object. */
    static void swap(Instance one, Instance other) {
        JsPeer first = requireNonNull(one.peer);
        JsPeer second = requireNonNull(other.peer);
        Scriptable prototype = one.getPrototype();
        one.setPrototype(other.getPrototype());
        other.setPrototype(prototype);
        one.peer = second;
        second.object = one;
        other.peer = first;
        first.object = other;
    }

    /** Takes the children through a moment, if that is the one which this node's script is hearing. */
    boolean passOn(Moment moment) {
        Runnable children = passOn;
        if (moment != pending || children == null) {
            return false;
        }
        children.run();
        return true;
    }

    @Override
    protected @Nullable ScriptFunction findOverride(String method) {
        if (Context.getCurrentContext() == null && isAccessor(method)) {
            return null;
        }
        return ScriptableObject.getProperty(object, method) instanceof Function function
                        && !(function instanceof JavaFunction base && base.isBase())
                ? new JsFunction(realm, function, object)
                : null;
    }

    @Override
    protected void onMoment(Moment moment, Runnable children) {
        String name = MomentMethod.nameOf(moment);
        // A Java method of that name is a hook, and its wiring has called the script's override already.
        ScriptFunction handler =
                name == null || (type != null && type.findMethod(name) != null) ? null : findOverride(name);
        if (handler == null) {
            return;
        }
        Moment outer = pending;
        Runnable outerChildren = passOn;
        pending = moment;
        passOn = children;
        try {
            handler.call(ScriptRuntime.emptyArgs);
        } finally {
            pending = outer;
            passOn = outerChildren;
        }
    }

    /** A script's getter cannot run outside its context, and is no method anyway. */
    private boolean isAccessor(String name) {
        for (Scriptable each = object; each instanceof ScriptableObject owner; each = each.getPrototype()) {
            if (owner.has(name, object)) {
                return owner.getGetterOrSetter(name, 0, realm.global, false) instanceof Function;
            }
        }
        return false;
    }
}
