/** A small synthesiser, and the samples' sounds as it plays them. */
@NullMarked
package dev.copra.tools.sound;

import org.jspecify.annotations.NullMarked;
