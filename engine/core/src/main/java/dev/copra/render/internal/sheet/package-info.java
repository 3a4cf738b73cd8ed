/** Maps the files of sprite packers to plain data. Nothing here touches a game, so it runs on any thread. */
@NullMarked
package dev.copra.render.internal.sheet;

import org.jspecify.annotations.NullMarked;
