/** What packing for the desktop and for Android share. Nothing under this package knows Maven. */
@NullMarked
package dev.copra.maven.internal;

import org.jspecify.annotations.NullMarked;
