package dev.copra.testing.internal;

import dev.copra.app.ApplicationDelegate;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * What stays the same across a test game's restarts.
 *
 * @param width the frame's width, or 0 to leave it to the game
 * @param height the frame's height, or 0 to leave it to the game
 */
public record GameSetup(
        Supplier<? extends ApplicationDelegate> delegate, long seed, int width, int height, Locale locale) {}
