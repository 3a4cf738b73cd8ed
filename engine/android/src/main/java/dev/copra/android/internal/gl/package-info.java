/** The EGL context, and GLES 3.0. */
@NullMarked
package dev.copra.android.internal.gl;

import org.jspecify.annotations.NullMarked;
