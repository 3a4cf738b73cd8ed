/** The workloads in Copra, written as any game would be. */
@NullMarked
package dev.copra.bench.copra;

import org.jspecify.annotations.NullMarked;
