/** What the engine finds through the service loader. */
@NullMarked
package dev.copra.physics.internal;

import org.jspecify.annotations.NullMarked;
