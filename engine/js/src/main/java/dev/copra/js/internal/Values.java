package dev.copra.js.internal;

import dev.copra.math.Color3B;
import dev.copra.scene.Node;
import dev.copra.script.ScriptException;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.CallException;
import dev.copra.script.internal.DirectCall;
import dev.copra.script.internal.Frame;
import dev.copra.script.internal.Invocation;
import dev.copra.script.internal.Overload;
import dev.copra.script.internal.Struct;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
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
            Object[] second = failure.getCause() == null ? withNodeAsValue(cx, method, arguments) : null;
            if (second == null) {
                throw Errors.toScript(failure);
            }
            return call(cx, method, self, second);
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        }
        return resultOf(cx, frame);
    }

    /** Makes a call that has taken its arguments, and returns its result. */
    @Nullable
    Object call(Context cx, DirectCall call, @Nullable JsPeer self) {
        try {
            call.call(self);
        } catch (CallException failure) {
            throw Errors.toScript(failure);
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        }
        return resultOf(cx, call);
    }

    /** Returns the overload that a call would take, if any. */
    @Nullable
    Overload choose(BoundMethod method, Object[] arguments) {
        Frame frame = frameOf(arguments);
        Overload overload = frame.choose(method);
        frame.release();
        int last = arguments.length - 1;
        return overload == null && last >= 0 && (arguments[last] == null || Undefined.isUndefined(arguments[last]))
                ? choose(method, Arrays.copyOf(arguments, last))
                : overload;
    }

    /** A node has an x, a y, a width and a height, so games pass it as a point or a size. Returns null if that is no help. */
    Object @Nullable [] withNodeAsValue(Context cx, BoundMethod method, Object[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            JsPeer peer = JsPeer.of(arguments[i]);
            if (peer != null && peer.target instanceof Node) {
                Scriptable value = cx.newObject(realm.global);
                for (String field : List.of("x", "y", "width", "height")) {
                    value.put(field, value, ScriptableObject.getProperty(peer.object, field));
                }
                Object[] changed = arguments.clone();
                changed[i] = value;
                if (choose(method, changed) != null) {
                    return changed;
                }
            }
        }
        return null;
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

    private @Nullable Object resultOf(Context cx, Invocation call) {
        if (call.returnsNothing()) {
            return Undefined.instance;
        }
        return call.returnsNumber() ? number(call.resultNumber()) : toJs(cx, call.takeResult());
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
