/** The host behind the test kit. Not for games' own tests. */
@NullMarked
package dev.copra.testing.internal;

import org.jspecify.annotations.NullMarked;
