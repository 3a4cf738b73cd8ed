/** Games in JavaScript and Lua, and the Java class that both extend. */
@NullMarked
package dev.copra.samples.scripted;

import org.jspecify.annotations.NullMarked;
