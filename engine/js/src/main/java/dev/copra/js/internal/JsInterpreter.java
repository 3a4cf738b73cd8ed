package dev.copra.js.internal;

import dev.copra.annotations.Key;
import dev.copra.platform.MouseButton;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.Interpreter;
import dev.copra.script.internal.Peer;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** JavaScript in one game, as the engine sees it. */
final class JsInterpreter implements Interpreter {
    private final Realm realm;

    JsInterpreter(Realm realm) {
        this.realm = realm;
    }

    @Override
    public void start() {
        realm.bridge.setCodes(Key.class, InputCodes::of);
        realm.bridge.setCodes(MouseButton.class, InputCodes::of);
        realm.run(cx -> {
            cx.initSafeStandardObjects(realm.global);
            Errors.prepare();
            realm.classes.start(cx);
            Prelude.run(cx, realm);
        });
    }

    @Override
    public void publish(BoundClass type) {
        realm.run(cx -> realm.classes.publish(cx, type));
    }

    @Override
    public void executeFile(String filename) {
        realm.run(cx -> realm.sources.start(cx, filename));
    }

    @Override
    public void execute(String source, String name) {
        realm.run(cx -> realm.sources.execute(cx, source, name));
    }

    @Override
    public boolean reload(String fullPath) {
        SourceFile file = realm.sources.find(fullPath);
        if (file != null) {
            realm.bridge.run(() -> realm.run(cx -> new Reload(realm, file).run(cx)));
        }
        return file != null;
    }

    @Override
    public @Nullable ScriptFunction findFunction(String name) {
        return (ScriptFunction) realm.get(cx -> {
            Scriptable holder = realm.global;
            Object value = realm.global;
            for (String part : name.split("\\.", -1)) {
                if (!(value instanceof Scriptable next)) {
                    return null;
                }
                holder = next;
                value = ScriptableObject.getProperty(holder, part);
            }
            return value instanceof Function function ? new JsFunction(realm, function, holder) : null;
        });
    }

    @Override
    public void setGlobal(String name, @Nullable Object neutral) {
        realm.run(cx -> ScriptableObject.putProperty(realm.global, name, realm.values.toJs(cx, neutral)));
    }

    @Override
    public Peer newPeer(Object target, @Nullable BoundClass type) {
        Instance object = new Instance(type);
        object.setParentScope(realm.global);
        object.setPrototype(realm.classes.prototypeOf(type));
        return JsPeer.join(realm, object, target, type);
    }

    @Override
    public void close() {
        // Rhino holds nothing but heap, and the bridge makes no more calls.
    }
}
