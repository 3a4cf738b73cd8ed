/** The examples of the pages under docs, with just enough around them to compile. */
@NullMarked
package dev.copra.manual.topics;

import org.jspecify.annotations.NullMarked;
