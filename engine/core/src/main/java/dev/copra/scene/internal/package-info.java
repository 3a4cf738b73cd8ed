/** What running nodes share, and what the engine's own node classes build on. */
@NullMarked
package dev.copra.scene.internal;

import org.jspecify.annotations.NullMarked;
