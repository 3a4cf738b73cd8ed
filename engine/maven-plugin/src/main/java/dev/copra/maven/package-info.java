/** The goals of Copra's Maven plugin. */
@NullMarked
package dev.copra.maven;

import org.jspecify.annotations.NullMarked;
