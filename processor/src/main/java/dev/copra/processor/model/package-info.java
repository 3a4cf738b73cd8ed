/** What was read from a game's classes. Immutable, and free of the compiler's elements. */
@NullMarked
package dev.copra.processor.model;

import org.jspecify.annotations.NullMarked;
