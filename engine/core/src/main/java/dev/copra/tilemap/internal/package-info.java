/** Reads Tiled's files into a model, and lays out and draws its cells. */
@NullMarked
package dev.copra.tilemap.internal;

import org.jspecify.annotations.NullMarked;
