package dev.copra.render;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Preloaders;
import dev.copra.platform.Image;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.platform.internal.GameThread;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.internal.Texture;
import java.io.IOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Loads each image file once. A texture that is removed from the cache goes on working for whoever holds it. */
@Service
@Scriptable(value = "cc", properties = false)
public final class TextureCache {
    private final FileUtils files;
    private final ImageCodec codec;
    private final GameThread thread;
    private final ImageRequests requests;

    /** Workers look here too, to skip what is loaded. */
    private final Map<String, Texture2D> texturesByKey = new ConcurrentHashMap<>();

    private float contentScale = 1;
    private boolean pixelArt;

    /** For the engine. A game asks the Director for its cache. */
    @Hidden
    public TextureCache(FileUtils files, ImageCodec codec, Preloaders preloaders, GameThread thread) {
        this.files = files;
        this.codec = codec;
        this.thread = thread;
        requests = new ImageRequests(this, preloaders);
        preloaders.register(this::preload, "png", "jpg", "jpeg");
    }

    /** Returns the cache of the calling thread's game. A hook can simply take it as a parameter. */
    public static TextureCache getInstance() {
        return CurrentGame.service(TextureCache.class);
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
        return keep(filename, path, decode(filename, path));
    }

    /**
     * Loads a file in the background, and gives its texture to a callback on the game's thread. Callbacks run in the
     * order of the calls, and never during one. A file that does not load throws {@link AssetException} there instead.
     */
    public void addImageAsync(String filename, Consumer<Texture2D> callback) {
        addImageAsync(filename, callback, error -> {
            throw error;
        });
    }

    /** Loads a file in the background, and gives either its texture or the error to a callback. */
    public void addImageAsync(String filename, Consumer<Texture2D> callback, Consumer<AssetException> onError) {
        thread.check();
        requests.add(filename, callback, onError);
    }

    /** Cancels the calls of {@link #addImageAsync} for a name whose callbacks have not run. */
    public void unbindImageAsync(String filename) {
        thread.check();
        requests.cancelIf(filename::equals);
    }

    /** Cancels every call of {@link #addImageAsync} whose callback has not run. */
    public void unbindAllImageAsync() {
        thread.check();
        requests.cancelIf(filename -> true);
    }

    /** Makes a texture of pixels in memory, which a sprite can then name by its key. It replaces any of that key. */
    public Texture2D addImage(Image image, String key) {
        thread.check();
        return put(key, new Texture2D(key, image, () -> image, contentScale, thread));
    }

    /**
     * Reads an image file again. At the same size, all that shows its texture changes with it. At another, the cache has
     * a new texture, and the old one stays as it was until the game ends.
     *
     * @return the file's texture from now on
     * @throws AssetException if the file is missing, damaged or too large, which changes nothing
     */
    public Texture2D reloadTexture(String filename) {
        thread.check();
        String path = files.requireFullPath(filename);
        Image image = decode(filename, path);
        Texture2D cached = texturesByKey.get(path);
        if (cached != null
                && cached.getPixelsWide() == image.getWidth()
                && cached.getPixelsHigh() == image.getHeight()) {
            Texture.replacePixels(cached, image);
            return cached;
        }
        // Still kept, since its file could not give its pixels again.
        texturesByKey.remove(path);
        return keep(filename, path, image);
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

    /** Returns how many textures there are. */
    public int getCachedCount() {
        thread.check();
        return texturesByKey.size();
    }

    /** Returns the bytes of the textures' pixels: four for each, and a third more with mipmaps. */
    public long getCachedBytes() {
        thread.check();
        return bytesOf(texturesByKey.values());
    }

    /** Returns a line for each texture, with its key and size, and one with the total. */
    public String getCachedTextureInfo() {
        thread.check();
        StringBuilder info = new StringBuilder();
        new TreeMap<>(texturesByKey)
                .forEach((key, texture) -> info.append(key + ": " + texture.getPixelsWide() + "x"
                        + texture.getPixelsHigh() + ", " + bytesOf(List.of(texture)) + " bytes\n"));
        return info + "Total: " + getCachedCount() + " in " + getCachedBytes() + " bytes\n";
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

    /** Decodes a file unless it is loaded, and leaves the cache as it is. Safe on any thread. */
    PendingTexture prepare(String filename, String path, Batch batch) {
        Texture2D cached = texturesByKey.get(path);
        if (cached != null) {
            // It may be removed again before its turn comes.
            return new PendingTexture(
                    filename,
                    cached.getPixelsWide(),
                    cached.getPixelsHigh(),
                    () -> texturesByKey.containsKey(path) ? addImage(path) : put(path, cached));
        }
        Image image = batch.once(path, Image.class, () -> decode(filename, path));
        return new PendingTexture(filename, image.getWidth(), image.getHeight(), () -> keep(filename, path, image));
    }

    static long bytesOf(Collection<Texture2D> textures) {
        long total = 0;
        for (Texture2D texture : textures) {
            long bytes = 4L * texture.getPixelsWide() * texture.getPixelsHigh();
            total += texture.hasMipmaps() ? bytes * 4 / 3 : bytes;
        }
        return total;
    }

    private Runnable preload(String filename, String path, Batch batch) {
        return prepare(filename, path, batch)::keep;
    }

    private Texture2D keep(String filename, String path, Image image) {
        Texture2D cached = texturesByKey.get(path);
        if (cached != null) {
            return cached;
        }
        int width = image.getWidth();
        int height = image.getHeight();
        return put(
                path,
                new Texture2D(filename, image, () -> reload(filename, path, width, height), contentScale, thread));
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
