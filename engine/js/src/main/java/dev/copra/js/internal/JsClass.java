package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.internal.BoundClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.TopLevel;
import org.mozilla.javascript.Undefined;

/** A class in the style of cocos2d-js: {@code cc.Class}, a bound class, or what {@code extend} made of one. */
@SuppressWarnings("serial")
final class JsClass extends JavaFunction {
    final @Nullable JsClass parent;
    /** The nearest bound class, if any. */
    final @Nullable BoundClass type;

    final Prototype members;
    /** The source of each function that {@code extend} was given, and "" for its other members. */
    Map<String, String> sources = Map.of();

    JsClass(Realm realm, String name, @Nullable JsClass parent, @Nullable BoundClass type) {
        super(realm, name);
        this.parent = parent;
        this.type = type;
        members = new Prototype(realm);
        members.setParentScope(realm.global);
        members.setPrototype(parent == null ? getObjectPrototype(realm.global) : parent.members);
        members.defineProperty("constructor", this, DONTENUM);
        setPrototypeProperty(members);
        define(realm, this, "extend", (cx, self, arguments) -> extend(cx, arguments));
    }

    @Override
    public Scriptable construct(Context cx, Scriptable scope, Object[] arguments) {
        Instance instance = allocate();
        initialise(cx, instance, arguments);
        return instance;
    }

    /** Without {@code new} it still makes an object, unless a subclass's constructor has passed its own. */
    @Override
    public Object call(Context cx, Scriptable scope, @Nullable Scriptable self, Object[] arguments) {
        if (self == null || !hasInstance(self)) {
            return construct(cx, scope, arguments);
        }
        initialise(cx, self, arguments);
        return self;
    }

    Instance allocate() {
        Instance instance = new Instance(type);
        instance.setParentScope(realm.global);
        instance.setPrototype(getClassPrototype());
        return instance;
    }

    /** Gives the class the members of some objects, as {@code extend} takes them. */
    void adopt(Context cx, List<ScriptableObject> definitions) {
        Map<String, String> adopted = new LinkedHashMap<>();
        for (ScriptableObject definition : definitions) {
            for (Object id : definition.getIds()) {
                String name = id.toString();
                ScriptableObject member = describe(cx, definition, id);
                String source = member.get("value") instanceof JSFunction function ? function.getRawSource() : "";
                if (SuperCall.isNeededBy(source)) {
                    Function method = (Function) member.get("value");
                    member.put("value", member, new SuperCall(requireNonNull(parent), name, method));
                }
                member.put("enumerable", member, false);
                member.put("configurable", member, true);
                members.defineOwnProperty(cx, id, member);
                adopted.put(name, source);
            }
        }
        sources = adopted;
    }

    /** Returns an own property as {@code Object.getOwnPropertyDescriptor} does. */
    ScriptableObject describe(Context cx, Scriptable owner, Object id) {
        Scriptable objects = TopLevel.getBuiltinCtor(cx, realm.global, TopLevel.Builtins.Object);
        return (ScriptableObject) realm.invoke(cx, objects, "getOwnPropertyDescriptor", owner, id);
    }

    private void initialise(Context cx, Scriptable self, Object[] arguments) {
        if (getProperty(getClassPrototype(), "ctor") instanceof Function ctor) {
            realm.call(cx, ctor, self, arguments);
        }
    }

    private JsClass extend(Context cx, Object[] arguments) {
        List<ScriptableObject> definitions = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof ScriptableObject definition) {
                definitions.add(definition);
            } else if (argument != null && !Undefined.isUndefined(argument)) {
                throw Errors.typeError("extend takes an object with the members of the new class");
            }
        }
        JsClass subclass = realm.sources.classFor(cx, this, definitions);
        subclass.adopt(cx, definitions);
        return subclass;
    }
}
