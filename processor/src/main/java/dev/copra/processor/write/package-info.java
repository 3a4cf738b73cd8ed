/** Turns the model into source code. */
@NullMarked
package dev.copra.processor.write;

import org.jspecify.annotations.NullMarked;
