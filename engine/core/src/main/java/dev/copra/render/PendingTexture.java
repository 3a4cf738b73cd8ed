package dev.copra.render;

import java.util.function.Supplier;

/** An image that is ready to become a texture, with its size in pixels. */
record PendingTexture(String name, int width, int height, Supplier<Texture2D> keeper) {
    static PendingTexture of(String name, Texture2D texture) {
        return new PendingTexture(name, texture.getPixelsWide(), texture.getPixelsHigh(), () -> texture);
    }

    /** Puts the texture in the cache, and returns it. For the game's thread. */
    Texture2D keep() {
        return keeper.get();
    }
}
