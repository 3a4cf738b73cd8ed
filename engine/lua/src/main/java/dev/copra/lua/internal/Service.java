package dev.copra.lua.internal;

/** What Java can ask of Lua. {@code runtime/services.lua} has a function for each, under the same name. */
enum Service {
    /** Anchors a borrowed value. This and the next leave other borrowed values valid, as the rest do not. */
    KEEP,
    /** Lists a table's keys and values. */
    DESCRIBE,
    /** Numbers the keys, before any class that names one is published. */
    PREPARE,
    PUBLISH,
    START,
    RUN,
    RELOAD,
    CALL,
    HAS_GLOBAL,
    CALL_GLOBAL,
    SET_GLOBAL,
    HAS_OVERRIDE,
    CALL_OVERRIDE,
    MOMENT;

    @SuppressWarnings("EnumOrdinal") // Lua is given the names in this order.
    int number() {
        return ordinal() + 1;
    }
}
