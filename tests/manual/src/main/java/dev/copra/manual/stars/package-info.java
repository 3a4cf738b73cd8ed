/** The small game that the pages on annotations, scripting, testing and debugging speak of. */
@NullMarked
package dev.copra.manual.stars;

import org.jspecify.annotations.NullMarked;
