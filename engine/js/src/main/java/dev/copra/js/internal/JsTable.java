package dev.copra.js.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.ScriptTable;
import dev.copra.script.internal.ScriptValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** A script's object or array, as Java sees it. */
final class JsTable implements ScriptTable {
    final Scriptable object;

    private final Realm realm;

    JsTable(Realm realm, Scriptable object) {
        this.realm = realm;
        this.object = object;
    }

    @Override
    public ScriptLanguage language() {
        return ScriptLanguage.JAVASCRIPT;
    }

    /** Java tells what it holds apart by identity, as the scheduler does its targets: so one wrapper lasts. */
    @Override
    public ScriptValue keep() {
        return object instanceof ScriptableObject owner ? (JsTable) owner.associateValue(JsTable.class, this) : this;
    }

    @Override
    public int length() {
        if (object instanceof NativeArray array) {
            return (int) Math.min(array.getLength(), Integer.MAX_VALUE);
        }
        boolean listLike = object instanceof List || object.getClassName().equals("Arguments");
        return listLike && get("length") instanceof Double length ? length.intValue() : -1;
    }

    @Override
    public @Nullable Object get(int index) {
        if (Context.getCurrentContext() == null) {
            return realm.get(cx -> get(index));
        }
        return realm.values.toNeutral(ScriptableObject.getProperty(object, index));
    }

    @Override
    public @Nullable Object get(String key) {
        // A function's result is read after the function has returned, and a getter needs the context.
        if (Context.getCurrentContext() == null) {
            return realm.get(cx -> get(key));
        }
        long index = ScriptRuntime.indexFromString(key);
        return index >= 0 ? get((int) index) : realm.values.toNeutral(ScriptableObject.getProperty(object, key));
    }

    @Override
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        realm.run(cx -> Arrays.stream(object.getIds()).map(String::valueOf).forEach(keys::add));
        return keys;
    }
}
