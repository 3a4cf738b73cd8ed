/** Sets LWJGL up before its first use. */
@NullMarked
package dev.copra.desktop.internal.natives;

import org.jspecify.annotations.NullMarked;
