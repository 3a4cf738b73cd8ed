/** Records all that reaches a game from outside, and plays it again. docs/debugging.md describes the file. */
@NullMarked
package dev.copra.app.internal.replay;

import org.jspecify.annotations.NullMarked;
