package dev.copra.lua.internal;

import org.jspecify.annotations.Nullable;

/** Java's hold on one Lua value. Lua keeps the value, under this id, until Java's collector has taken the anchor. */
final class Anchor {
    final int id;
    /** Null unless the value is the userdata of a Java object. */
    final @Nullable LuaPeer peer;
    /** What the value refers to, while no script can reach it except through Java. */
    @Nullable
    Shadow shadow;

    Anchor(int id, @Nullable LuaPeer peer) {
        this.id = id;
        this.peer = peer;
    }
}
