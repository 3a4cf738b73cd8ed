/** Runs a compiled game, and packs it for Linux, Windows and macOS. Nothing here knows Maven. */
@NullMarked
package dev.copra.maven.desktop;

import org.jspecify.annotations.NullMarked;
