/** The annotation processor: it reads a class into a model, reports what is wrong with it, and writes from the model. */
@NullMarked
package dev.copra.processor;

import org.jspecify.annotations.NullMarked;
