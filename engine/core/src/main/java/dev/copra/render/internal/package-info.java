/** The retained draw tree and the renderer. Everything that a frame touches lies in arrays indexed by slot. */
@NullMarked
package dev.copra.render.internal;

import org.jspecify.annotations.NullMarked;
