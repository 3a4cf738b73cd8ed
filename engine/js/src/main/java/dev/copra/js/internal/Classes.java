package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.scene.Node;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.BoundProperty;
import dev.copra.script.internal.DirectCall;
import dev.copra.spi.ScriptType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.ScriptableObject.LambdaGetterFunction;
import org.mozilla.javascript.ScriptableObject.LambdaSetterFunction;
import org.mozilla.javascript.Undefined;

/** Puts the bound classes into their namespaces. */
final class Classes {
    private final Realm realm;
    private final Map<BoundClass, JsClass> published = new HashMap<>();
    private @Nullable JsClass root;

    Classes(Realm realm) {
        this.realm = realm;
    }

    void start(Context cx) {
        root = new JsClass(realm, "Class", null, null);
        // So that this._super() is right in every ctor.
        JavaFunction.define(realm, root.members, "ctor", (context, self, arguments) -> Undefined.instance);
        put(namespace(cx, "cc"), "Class", root);
        realm.bridge.classes.all().forEach(type -> publish(cx, type));
    }

    /** Returns the prototype for an object that came from Java. */
    Scriptable prototypeOf(@Nullable BoundClass type) {
        return classOf(type).members;
    }

    void publish(Context cx, BoundClass type) {
        ScriptableObject namespace = namespace(cx, type.namespace());
        ScriptableObject holder = type.isValue() ? valueClass(type) : objectClass(cx, type);
        type.functions().forEach((name, method) -> {
            holder.delete(name); // Every function has a length and a name already, and so may a class.
            holder.defineProperty(name, JavaMethod.of(realm, method, true), 0);
        });
        type.constants().forEach((name, constant) -> defineConstant(cx, holder, name, constant));
        type.nestedEnums().forEach(enumeration -> defineEnum(cx, holder, enumeration));
        type.usedEnums().forEach(enumeration -> defineEnum(cx, namespace, enumeration));
        put(namespace, type.name(), holder);
    }

    private JsClass classOf(@Nullable BoundClass type) {
        return requireNonNull(published.getOrDefault(type, root));
    }

    private JsClass objectClass(Context cx, BoundClass type) {
        JsClass result = new JsClass(realm, type.name(), classOf(type.parent), type);
        published.put(type, result);
        ScriptableObject members = result.members;
        if (type.parent == null) {
            JavaFunction.define(
                    realm,
                    members,
                    "toString",
                    (context, self, arguments) ->
                            "[object " + (self instanceof Instance instance ? instance.type : type) + "]");
            JavaFunction.define(
                    realm,
                    members,
                    "ctor",
                    (context, self, arguments) -> realm.invoke(context, self, "_ctor", arguments));
        }
        JavaFunction.define(realm, members, "_ctor", (context, self, arguments) -> {
            Creation.construct(context, realm, type, self, arguments);
            return Undefined.instance;
        });
        if (type.javaType == Node.class) {
            MomentMethod.defineAll(realm, members);
        }
        type.methods()
                .forEach((name, method) ->
                        members.defineProperty(name, JavaMethod.of(realm, method, false), ScriptableObject.DONTENUM));
        type.properties().values().forEach(property -> defineProperty(cx, members, property));
        type.factories().forEach((name, factory) -> put(result, name, new Factory(result, type + "", name, factory)));
        return result;
    }

    /** A value is a plain object, with or without {@code new}. */
    private ScriptableObject valueClass(BoundClass type) {
        JavaFunction result = JavaFunction.of(
                realm,
                type.name(),
                (cx, self, arguments) -> Creation.value(cx, realm, type, BoundClass.CREATE, arguments));
        for (String name : type.factories().keySet()) {
            JavaFunction.define(realm, result, name, (cx, self, given) -> Creation.value(cx, realm, type, name, given));
        }
        return result;
    }

    private void defineProperty(Context cx, ScriptableObject members, BoundProperty property) {
        Values values = realm.values;
        DirectCall getter = requireNonNull(DirectCall.of(realm.bridge, property.getter(), 0));
        BoundMethod method = property.setter();
        MethodCaller setter = method == null ? null : new MethodCaller(realm, method);
        LambdaGetterFunction read = self -> values.call(Context.getCurrentContext(), getter, values.peerOf(self));
        LambdaSetterFunction write = setter == null
                ? null
                : (self, value) -> setter.call(Context.getCurrentContext(), self, new Object[] {value});
        members.defineProperty(cx, property.name(), read, write, ScriptableObject.DONTENUM);
    }

    /** Read when asked for: an object among them needs its class published, and a value can be changed by its reader. */
    private void defineConstant(Context cx, ScriptableObject holder, String name, BoundMethod constant) {
        holder.defineProperty(
                cx,
                name,
                self -> realm.values.call(Context.getCurrentContext(), constant, null, ScriptRuntime.emptyArgs),
                0);
    }

    private void defineEnum(Context cx, ScriptableObject holder, ScriptType enumeration) {
        String name = enumeration.javaType().getSimpleName();
        if (!holder.has(name, holder)) {
            put(holder, name, realm.values.toJs(cx, realm.bridge.constantsOf(enumeration)));
        }
    }

    private ScriptableObject namespace(Context cx, String name) {
        if (realm.global.get(name) instanceof ScriptableObject known) {
            return known;
        }
        ScriptableObject namespace = (ScriptableObject) cx.newObject(realm.global);
        put(realm.global, name, namespace);
        return namespace;
    }

    private static void put(Scriptable holder, String name, @Nullable Object value) {
        holder.put(name, holder, value);
    }
}
