/** Plain values that pass between a game and the machine it runs on. */
@NullMarked
package dev.copra.platform;

import org.jspecify.annotations.NullMarked;
