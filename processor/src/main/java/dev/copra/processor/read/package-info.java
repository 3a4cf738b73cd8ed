/** Turns the compiler's elements into the model, and finds every mistake on the way. */
@NullMarked
package dev.copra.processor.read;

import org.jspecify.annotations.NullMarked;
