package dev.copra.platform.internal;

import dev.copra.annotations.Key;

/**
 * A key as a text editor understands it. A letter is the one that the player's layout prints on the key, wherever that
 * key lies, and the modifiers are those that the system says are in force.
 *
 * @param command the Command or Windows key
 * @param repeat whether the key has been held, and not pressed anew
 */
public record KeyStroke(Key key, boolean shift, boolean control, boolean alt, boolean command, boolean repeat) {}
