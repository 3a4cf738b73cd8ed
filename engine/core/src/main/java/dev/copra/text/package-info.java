/** Labels. */
@NullMarked
package dev.copra.text;

import org.jspecify.annotations.NullMarked;
