/** What both sides of a benchmark share: the description of the work, and the meter. */
@NullMarked
package dev.copra.bench;

import org.jspecify.annotations.NullMarked;
