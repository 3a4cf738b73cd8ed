/** Actions: changes to a node over time, and ways to combine them. */
@NullMarked
package dev.copra.action;

import org.jspecify.annotations.NullMarked;
