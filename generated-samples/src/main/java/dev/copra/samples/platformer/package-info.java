/** Castaway, a small platformer on a Tiled map. Start reading at {@code Platformer}; {@code PlatformerLauncher} runs it. */
@NullMarked
package dev.copra.samples.platformer;

import org.jspecify.annotations.NullMarked;
