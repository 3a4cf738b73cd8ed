/** Per-frame updates and timers. */
@NullMarked
package dev.copra.schedule;

import org.jspecify.annotations.NullMarked;
