module dev.copra.lua {
    requires transitive dev.copra.engine;
    requires party.iroiro.luajava;
    requires party.iroiro.luajava.luajit;

    provides dev.copra.script.internal.Interpreter.Provider with dev.copra.lua.internal.LuaProvider;
}
