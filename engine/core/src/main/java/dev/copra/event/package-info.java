/** Input and custom events, and the listeners that hear them. */
@NullMarked
package dev.copra.event;

import org.jspecify.annotations.NullMarked;
