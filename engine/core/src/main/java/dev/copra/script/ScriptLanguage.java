package dev.copra.script;

/** The languages that scripts can be written in. */
public enum ScriptLanguage {
    /** Needs the dependency {@code dev.copra:copra-js}. */
    JAVASCRIPT,
    /** Needs the dependency {@code dev.copra:copra-lua}. */
    LUA
}
