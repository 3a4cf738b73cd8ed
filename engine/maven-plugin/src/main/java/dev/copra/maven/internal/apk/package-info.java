/** Packs a class path into an APK. */
@NullMarked
package dev.copra.maven.internal.apk;

import org.jspecify.annotations.NullMarked;
