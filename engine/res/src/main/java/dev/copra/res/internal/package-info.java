/** Writes the class {@code Res}, which has a constant for each of a game's assets. */
@NullMarked
package dev.copra.res.internal;

import org.jspecify.annotations.NullMarked;
