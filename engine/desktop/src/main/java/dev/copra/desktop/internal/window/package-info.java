/** What a game is shown on, a GLFW window or a framebuffer, and the input that comes from it. */
@NullMarked
package dev.copra.desktop.internal.window;

import org.jspecify.annotations.NullMarked;
