/** The sample games, each in a package of its own, and what runs them from Maven. */
@NullMarked
package dev.copra.samples;

import org.jspecify.annotations.NullMarked;
