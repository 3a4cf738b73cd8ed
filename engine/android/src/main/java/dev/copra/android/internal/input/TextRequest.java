package dev.copra.android.internal.input;

/**
 * A game's wish for text, with the top of its caret in pixels.
 *
 * @param run differs after each stop, so that what was typed for one field cannot reach the next
 */
public record TextRequest(int run, float caretX, float caretY, float caretHeight, boolean secret) {}
