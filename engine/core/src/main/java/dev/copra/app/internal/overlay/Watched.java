package dev.copra.app.internal.overlay;

import dev.copra.render.internal.Renderer;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.Stage;
import dev.copra.text.internal.FontCache;
import java.util.List;
import java.util.function.Supplier;

/**
 * What the overlay needs of a game.
 *
 * @param scenes the scenes that show: two during a transition
 * @param newFonts makes a cache that is not the game's
 */
public record Watched(Stage stage, Renderer renderer, Supplier<List<Scene>> scenes, Supplier<FontCache> newFonts) {}
