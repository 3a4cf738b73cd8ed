/** What generated code calls. It is compiled into games, so it only ever grows. */
@NullMarked
package dev.copra.spi;

import org.jspecify.annotations.NullMarked;
