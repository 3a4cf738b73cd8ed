/** Finds and reads a game's files, and keeps its saved values. */
@NullMarked
package dev.copra.asset;

import org.jspecify.annotations.NullMarked;
