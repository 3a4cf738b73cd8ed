/** JavaScript on Rhino. Games reach it through {@code ScriptEngineManager}. */
@NullMarked
package dev.copra.js.internal;

import org.jspecify.annotations.NullMarked;
