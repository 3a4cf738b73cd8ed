package dev.copra.tilemap.internal;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Place;
import dev.copra.math.Color4B;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.tilemap.internal.MapData.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Loads the textures of one map, and can take them out of the cache again if the map turns out to be wrong. */
public final class Pictures {
    private final TextureCache cache;
    private final FileUtils files;
    private final ImageCodec codec;
    private final List<Texture2D> added = new ArrayList<>();

    public Pictures(TextureCache cache, FileUtils files, ImageCodec codec) {
        this.cache = cache;
        this.files = files;
        this.codec = codec;
    }

    /** Returns a picture's texture. One that is keyed or repeats is a copy, so that sprites of the file stay as they are. */
    public Texture2D load(Picture picture, boolean repeating) {
        Color4B clear = picture.transparent();
        String key = picture.path()
                + (clear == null ? "" : " without " + Integer.toHexString(clear.toRgba()))
                + (repeating ? " repeating" : "");
        Texture2D texture = cache.getTextureForKey(key);
        if (texture == null) {
            texture = key.equals(picture.path()) ? cache.addImage(key) : cache.addImage(decode(picture), key);
            texture.setRepeating(repeating);
            added.add(texture);
        }
        return texture;
    }

    /** Leaves the cache as it was. */
    public void undo() {
        added.forEach(cache::removeTexture);
    }

    private Image decode(Picture picture) {
        Image image;
        try {
            image = codec.decode(files.getDataFromFile(picture.path()));
        } catch (IOException e) {
            throw Place.of(picture.path()).error(String.valueOf(e.getMessage()), e);
        }
        Color4B clear = picture.transparent();
        if (clear == null) {
            return image;
        }
        int unwanted = clear.toRgba() >>> 8;
        ByteBuffer source = image.getData();
        ByteBuffer keyed = ByteBuffer.allocate(source.remaining());
        for (int at = 0; at < keyed.capacity(); at += Integer.BYTES) {
            int pixel = source.getInt(at);
            keyed.putInt(at, pixel >>> 8 == unwanted ? 0 : pixel);
        }
        return new Image(image.getWidth(), image.getHeight(), keyed);
    }
}
