/** The sample shooter as an Android app. */
@NullMarked
package dev.copra.samples.android;

import org.jspecify.annotations.NullMarked;
