/** JavaScript for Copra, on Rhino. Games reach it through {@code ScriptEngineManager}; none of this is public API. */
@NullMarked
package dev.copra.js.internal;

import org.jspecify.annotations.NullMarked;
