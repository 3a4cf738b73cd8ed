/** The smallest whole game: {@code HelloWorldLauncher} starts it. */
@NullMarked
package dev.copra.samples.hello;

import org.jspecify.annotations.NullMarked;
