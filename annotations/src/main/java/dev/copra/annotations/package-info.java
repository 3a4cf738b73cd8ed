/** What a game puts on its delegate, scene and node classes for the annotation processor to read. */
@NullMarked
package dev.copra.annotations;

import org.jspecify.annotations.NullMarked;
