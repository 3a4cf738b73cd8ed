/** PNG and JPEG through stb, behind checks that stb does not make. */
@NullMarked
package dev.copra.desktop.internal.image;

import org.jspecify.annotations.NullMarked;
