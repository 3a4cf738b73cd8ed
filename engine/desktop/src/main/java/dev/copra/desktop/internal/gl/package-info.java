/** OpenGL contexts and framebuffers. */
@NullMarked
package dev.copra.desktop.internal.gl;

import org.jspecify.annotations.NullMarked;
