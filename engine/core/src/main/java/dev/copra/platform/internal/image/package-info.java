/** What every host's image decoder shares, so that a file is refused or turned alike everywhere. */
@NullMarked
package dev.copra.platform.internal.image;

import org.jspecify.annotations.NullMarked;
