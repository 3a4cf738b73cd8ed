/** Menus, buttons and other widgets, for the mouse, touch, keys and gamepads. */
@NullMarked
package dev.copra.ui;

import org.jspecify.annotations.NullMarked;
