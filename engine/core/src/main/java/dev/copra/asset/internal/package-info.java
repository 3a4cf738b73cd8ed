/** Reading that the loaders of several packages share. */
@NullMarked
package dev.copra.asset.internal;

import org.jspecify.annotations.NullMarked;
