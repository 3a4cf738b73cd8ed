/** What the languages share: the bound classes, the choice among overloads, conversion, and each object's counterpart. {@link dev.copra.script.internal.Interpreter} is a language's side, and {@link dev.copra.script.internal.Bridge} the engine's. */
@NullMarked
package dev.copra.script.internal;

import org.jspecify.annotations.NullMarked;
