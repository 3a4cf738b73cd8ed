/** Runs a compiled game, and packs it for Linux, Windows and macOS. */
@NullMarked
package dev.copra.maven.internal.desktop;

import org.jspecify.annotations.NullMarked;
