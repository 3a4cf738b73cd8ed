/** The frame loop and its pacing, free of native code. */
@NullMarked
package dev.copra.desktop.internal.loop;

import org.jspecify.annotations.NullMarked;
