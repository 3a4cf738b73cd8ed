/** The commands of {@code copra.jar}. Its command line is for users; its classes are not. */
@NullMarked
package dev.copra.player.internal;

import org.jspecify.annotations.NullMarked;
