/** The application, its delegate, and the Director that runs its scenes. */
@NullMarked
package dev.copra.app;

import org.jspecify.annotations.NullMarked;
