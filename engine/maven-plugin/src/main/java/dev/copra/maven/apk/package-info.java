/** Packs a class path into an APK. It uses no Maven type, so other builds can call {@link dev.copra.maven.apk.ApkBuilder}. */
@NullMarked
package dev.copra.maven.apk;

import org.jspecify.annotations.NullMarked;
