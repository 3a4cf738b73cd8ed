package dev.copra.js.internal;

import dev.copra.math.Color3B;
import dev.copra.script.ScriptException;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.CallException;
import dev.copra.script.internal.Frame;
import dev.copra.script.internal.Struct;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** Converts between Rhino's values and the bridge's neutral ones. */
final class Values {
    private final Realm realm;

    Values(Realm realm) {
        this.realm = realm;
    }

    /** Returns a frame with a call's arguments. */
    Frame frameOf(Object[] arguments) {
        Frame frame = realm.bridge.frame();
        // Testing for a class is much quicker than for an interface, so the usual cases are taken here.
        for (Object argument : arguments) {
            if (argument instanceof Double number) {
                frame.pushNumber(number);
            } else if (argument instanceof Integer number) {
                frame.pushNumber(number);
            } else if (argument instanceof String || argument instanceof Boolean) {
                frame.push(argument);
            } else if (argument instanceof Instance instance && instance.peer != null) {
                frame.push(instance.peer);
            } else {
                frame.push(toNeutral(argument));
            }
        }
        return frame;
    }

    /** Calls a bound method, and returns its result. */
    @Nullable
    Object call(Context cx, BoundMethod method, @Nullable JsPeer self, Object[] arguments) {
        Frame frame = frameOf(arguments);
        try {
            frame.call(method, self);
        } catch (CallException failure) {
            throw Errors.toScript(failure);
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        }
        if (frame.returnsNothing()) {
            return Undefined.instance;
        }
        return frame.returnsNumber() ? number(frame.resultNumber()) : toJs(cx, frame.takeResult());
    }

    @Nullable
    Object toNeutral(@Nullable Object value) {
        if (value == null || value instanceof Double || value instanceof Boolean) {
            return value;
        } else if (value instanceof CharSequence text) {
            return text.toString();
        } else if (value instanceof Number number) {
            return number.doubleValue();
        } else if (Undefined.isUndefined(value) || !(value instanceof Scriptable object)) {
            return null;
        } else if (object instanceof Function function) {
            return new JsFunction(realm, function, realm.global);
        } else {
            JsPeer peer = peerOf(object);
            return peer != null ? peer : new JsTable(realm, object);
        }
    }

    @Nullable
    Object toJs(Context cx, @Nullable Object neutral) {
        if (neutral instanceof JsPeer peer) {
            return peer.object;
        } else if (neutral instanceof String || neutral instanceof Boolean) {
            return neutral;
        } else if (neutral instanceof Double number) {
            return number(number);
        } else if (neutral instanceof Struct struct) {
            return object(cx, struct);
        } else if (neutral instanceof Object[] items) {
            return cx.newArray(realm.global, toJs(cx, items));
        } else if (neutral instanceof JsTable table) {
            return table.object;
        }
        return neutral instanceof JsFunction function ? function.function : neutral;
    }

    @Nullable
    Object[] toJs(Context cx, @Nullable Object[] neutral) {
        @Nullable Object[] items = new Object[neutral.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = toJs(cx, neutral[i]);
        }
        return items;
    }

    /** Returns the peer of an object, if it stands for a Java one. One that is used before its {@code _super} gets a blank one. */
    @Nullable
    JsPeer peerOf(@Nullable Scriptable object) {
        JsPeer peer = JsPeer.of(object);
        return peer == null && object instanceof Instance instance && instance.type != null
                ? Creation.blank(realm, instance.type, instance)
                : peer;
    }

    private Scriptable object(Context cx, Struct struct) {
        Scriptable object = cx.newObject(realm.global);
        for (int i = 0; i < struct.values.length; i++) {
            if (struct.type != null) {
                object.put(struct.keys.get(i), object, toJs(cx, struct.values[i]));
            } else {
                // A map's key may spell an index.
                ScriptRuntime.setObjectElem(object, struct.keys.get(i), toJs(cx, struct.values[i]), cx);
            }
        }
        if (struct.type != null && struct.type.javaType == Color3B.class) {
            object.put("a", object, 255); // Scripts have one kind of colour.
        }
        return object;
    }

    /** Rhino is quicker with whole numbers as such, and small ones need no allocation. */
    private static Object number(double number) {
        int whole = (int) number;
        if (Double.doubleToRawLongBits(whole) == Double.doubleToRawLongBits(number)) {
            return whole;
        }
        return number;
    }
}
