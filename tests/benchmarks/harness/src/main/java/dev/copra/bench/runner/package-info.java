/** Runs the two sides in turn, checks them against each other and prints the table. */
@NullMarked
package dev.copra.bench.runner;

import org.jspecify.annotations.NullMarked;
