/** The desktop host: one game's session, its saves and its end. Not for games. */
@NullMarked
package dev.copra.desktop.internal;

import org.jspecify.annotations.NullMarked;
