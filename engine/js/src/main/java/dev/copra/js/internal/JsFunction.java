package dev.copra.js.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;

/** A script's function with its {@code this}, as Java sees it. */
final class JsFunction implements ScriptFunction {
    final Function function;

    private final Realm realm;
    private final Scriptable self;

    JsFunction(Realm realm, Function function, Scriptable self) {
        this.realm = realm;
        this.function = function;
        this.self = self;
    }

    @Override
    public ScriptLanguage language() {
        return ScriptLanguage.JAVASCRIPT;
    }

    @Override
    public @Nullable Object call(@Nullable Object[] arguments) {
        return realm.get(
                cx -> realm.values.toNeutral(function.call(cx, realm.global, self, realm.values.toJs(cx, arguments))));
    }
}
