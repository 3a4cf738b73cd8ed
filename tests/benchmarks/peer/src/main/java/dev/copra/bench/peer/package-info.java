/** The workloads in libGDX scene2d, written as someone who knows it well would write them for speed. */
@NullMarked
package dev.copra.bench.peer;

import org.jspecify.annotations.NullMarked;
