/** How the Director drives a transition. */
@NullMarked
package dev.copra.transition.internal;

import org.jspecify.annotations.NullMarked;
