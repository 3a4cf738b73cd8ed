/** Particle systems: from Particle Designer's files, from presets, or set up in code. */
@NullMarked
package dev.copra.particle;

import org.jspecify.annotations.NullMarked;
