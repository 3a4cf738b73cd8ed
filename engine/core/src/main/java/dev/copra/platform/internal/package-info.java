/** The contract between the engine and a host, such as the desktop or the test kit. Not for games. */
@NullMarked
package dev.copra.platform.internal;

import org.jspecify.annotations.NullMarked;
