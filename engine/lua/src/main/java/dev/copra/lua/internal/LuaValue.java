package dev.copra.lua.internal;

import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.ScriptValue;
import org.jspecify.annotations.Nullable;

/** A value that stays in Lua. Java borrows it by its slot for the length of a call, or keeps it by an {@link Anchor}. */
sealed class LuaValue implements ScriptValue permits LuaFunction, LuaTable {
    final Link link;

    private final int slot;
    private @Nullable Anchor anchor;

    LuaValue(Link link, int slot) {
        this.link = link;
        this.slot = slot;
    }

    @Override
    public final ScriptLanguage language() {
        return ScriptLanguage.LUA;
    }

    @Override
    public final ScriptValue keep() {
        if (anchor == null) {
            Anchor kept = link.anchors.add(null);
            link.request(Service.KEEP, this, kept.id);
            anchor = kept;
        }
        return this;
    }

    final boolean isKept() {
        return anchor != null;
    }

    @SuppressWarnings("ReferenceEquality")
    final void writeTo(Link receiver, Wire wire) {
        if (receiver != link) {
            throw new IllegalArgumentException("A Lua value cannot be given to another game than its own.");
        }
        wire.write(anchor == null ? Wire.BORROWED : Wire.KEPT);
        wire.write(anchor == null ? slot : link.anchors.wake(anchor));
    }
}
