/** Decodes sound files, and plays them through OpenAL. */
@NullMarked
package dev.copra.desktop.internal.audio;

import org.jspecify.annotations.NullMarked;
