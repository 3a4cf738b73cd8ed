/** One short scene for each feature of the engine. {@code GalleryLauncher} pages through them. */
@NullMarked
package dev.copra.samples.gallery;

import org.jspecify.annotations.NullMarked;
