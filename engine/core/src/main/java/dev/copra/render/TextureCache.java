package dev.copra.render;

import dev.copra.annotations.Service;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.platform.Image;
import dev.copra.platform.internal.GameThread;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.internal.Texture;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Loads each image file once. A texture that is removed from the cache goes on working for whoever holds it. */
@Service
public final class TextureCache {
    private final FileUtils files;
    private final ImageCodec codec;
    private final GameThread thread;
    private final Map<String, Texture2D> texturesByKey = new HashMap<>();
    private float contentScale = 1;
    private boolean pixelArt;

    /** For the engine. A game asks the Director for its cache. */
    public TextureCache(FileUtils files, ImageCodec codec, GameThread thread) {
        this.files = files;
        this.codec = codec;
        this.thread = thread;
    }

    /**
     * Returns the texture of a PNG or JPEG file, loading it if need be.
     *
     * @throws AssetException if the file is missing, damaged or too large
     */
    public Texture2D addImage(String filename) {
        thread.check();
        Texture2D cached = texturesByKey.get(filename);
        if (cached != null) {
            return cached;
        }
        String path = files.requireFullPath(filename);
        cached = texturesByKey.get(path);
        if (cached != null) {
            return cached;
        }
        Image image = decode(filename, path);
        int width = image.getWidth();
        int height = image.getHeight();
        return put(
                path,
                new Texture2D(filename, image, () -> reload(filename, path, width, height), contentScale, thread));
    }

    /** Makes a texture of pixels in memory, which a sprite can then name by its key. It replaces any of that key. */
    public Texture2D addImage(Image image, String key) {
        thread.check();
        return put(key, new Texture2D(key, image, () -> image, contentScale, thread));
    }

    /** Returns the texture of a key or a file if it is loaded, and otherwise null. */
    public @Nullable Texture2D getTextureForKey(String key) {
        thread.check();
        Texture2D texture = texturesByKey.get(key);
        return texture != null ? texture : texturesByKey.get(files.fullPathForFilename(key));
    }

    /** Forgets a texture. Its GPU memory is freed at the end of the first frame in which no running node shows it. */
    public void removeTexture(Texture2D texture) {
        removeIf(texture::equals);
    }

    /** Forgets the texture of a key or a file, if it is loaded. */
    public void removeTextureForKey(String key) {
        Texture2D texture = getTextureForKey(key);
        if (texture != null) {
            removeTexture(texture);
        }
    }

    /** Forgets the textures that no running node shows. */
    public void removeUnusedTextures() {
        removeIf(texture -> !Texture.isInUse(texture));
    }

    /** Forgets every texture. */
    public void removeAllTextures() {
        removeIf(texture -> true);
    }

    /** Sets how many pixels of the images loaded from now on make a point: 2 for art at twice the design size. */
    public void setContentScaleFactor(float factor) {
        thread.check();
        if (!(factor > 0 && Float.isFinite(factor))) {
            throw new IllegalArgumentException("The content scale factor must be above 0, not " + factor + ".");
        }
        contentScale = factor;
    }

    /** Returns how many pixels of an image make a point. */
    public float getContentScaleFactor() {
        return contentScale;
    }

    /** Sets whether the images loaded from now on keep their pixels square when scaled, and show none of a neighbour's. */
    public void setPixelArt(boolean pixelArt) {
        thread.check();
        this.pixelArt = pixelArt;
    }

    /** Returns whether images are loaded as pixel art. */
    public boolean isPixelArt() {
        return pixelArt;
    }

    private Texture2D put(String key, Texture2D texture) {
        if (pixelArt) {
            texture.setAliasTexParameters();
        }
        Texture.keep(texture, true);
        Texture2D replaced = texturesByKey.put(key, texture);
        if (replaced != null) {
            Texture.keep(replaced, false);
        }
        return texture;
    }

    private void removeIf(Predicate<Texture2D> unwanted) {
        thread.check();
        for (Iterator<Texture2D> textures = texturesByKey.values().iterator(); textures.hasNext(); ) {
            Texture2D texture = textures.next();
            if (unwanted.test(texture)) {
                textures.remove();
                Texture.keep(texture, false);
            }
        }
    }

    private Image decode(String filename, String path) {
        try {
            return codec.decode(files.getDataFromFile(path));
        } catch (IOException e) {
            throw new AssetException(
                    "Cannot load the image \"" + filename + "\", found at " + path + ": " + e.getMessage(), e);
        }
    }

    private Image reload(String filename, String path, int width, int height) {
        Image image = decode(filename, path);
        if (image.getWidth() != width || image.getHeight() != height) {
            throw new AssetException("Cannot load the image \"" + filename + "\" again: " + path + " was " + width + "x"
                    + height + " pixels and is now " + image.getWidth() + "x" + image.getHeight()
                    + ". Restart the game to use the new file.");
        }
        return image;
    }
}
