/** The lists that a frame walks to run updates and timers. */
@NullMarked
package dev.copra.schedule.internal;

import org.jspecify.annotations.NullMarked;
