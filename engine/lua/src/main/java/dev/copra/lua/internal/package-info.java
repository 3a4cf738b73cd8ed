/** Lua on LuaJIT. Games reach it through {@code ScriptEngineManager}. */
@NullMarked
package dev.copra.lua.internal;

import org.jspecify.annotations.NullMarked;
