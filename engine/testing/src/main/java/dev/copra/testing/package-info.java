/** Plays a game frame by frame in a JUnit 5 test, without a window. Start at {@link dev.copra.testing.CopraTest}. */
@NullMarked
package dev.copra.testing;

import org.jspecify.annotations.NullMarked;
