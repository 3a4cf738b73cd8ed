/** Decides which listeners hear an event, and in what order. */
@NullMarked
package dev.copra.event.internal;

import org.jspecify.annotations.NullMarked;
