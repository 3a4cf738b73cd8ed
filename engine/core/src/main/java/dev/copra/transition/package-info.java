/** Scenes that lead from one scene to another. */
@NullMarked
package dev.copra.transition;

import org.jspecify.annotations.NullMarked;
