module dev.copra.js {
    requires transitive dev.copra.engine;
    requires org.mozilla.rhino;

    provides dev.copra.script.internal.Interpreter.Provider with dev.copra.js.internal.JsProvider;
}
