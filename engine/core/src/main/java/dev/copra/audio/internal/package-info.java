/** What is playing, and the sounds that are loaded. Not for games. */
@NullMarked
package dev.copra.audio.internal;

import org.jspecify.annotations.NullMarked;
