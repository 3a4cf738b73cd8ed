/** The scene graph: nodes, their hooks, and the running of actions on them. */
@NullMarked
package dev.copra.scene;

import org.jspecify.annotations.NullMarked;
