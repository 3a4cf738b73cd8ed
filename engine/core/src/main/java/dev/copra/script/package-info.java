/** Runs JavaScript and Lua, given the module of that language. */
@NullMarked
package dev.copra.script;

import org.jspecify.annotations.NullMarked;
