/** The measurements that have no peer. */
@NullMarked
package dev.copra.bench.limits;

import org.jspecify.annotations.NullMarked;
