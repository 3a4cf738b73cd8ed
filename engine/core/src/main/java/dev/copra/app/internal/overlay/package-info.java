/** The debug overlay. It has a stage and a renderer of its own, so nothing of it shows in what it measures. */
@NullMarked
package dev.copra.app.internal.overlay;

import org.jspecify.annotations.NullMarked;
