package dev.copra.particle;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Encodings;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Preloader;
import dev.copra.asset.internal.Value;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.render.internal.Rgba;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the picture of a particle system. */
final class ParticleTextures {
    private static final String GLOW = "copra:particle";
    private static final int GLOW_SIDE = 64;
    private static final int LARGEST_EMBEDDED = 32 * 1024 * 1024;

    private final FileUtils files;
    private final TextureCache cache;
    private final ImageCodec codec;

    ParticleTextures(FileUtils files, TextureCache cache, ImageCodec codec) {
        this.files = files;
        this.cache = cache;
        this.codec = codec;
    }

    /** Returns the engine's own soft white dot. */
    static Texture2D glow(TextureCache cache) {
        Texture2D texture = cache.getTextureForKey(GLOW);
        if (texture != null) {
            return texture;
        }
        ByteBuffer pixels = ByteBuffer.allocate(GLOW_SIDE * GLOW_SIDE * 4);
        for (int y = 0; y < GLOW_SIDE; y++) {
            for (int x = 0; x < GLOW_SIDE; x++) {
                double nearness = Math.max(0, 1 - Math.hypot(2 * x + 1 - GLOW_SIDE, 2 * y + 1 - GLOW_SIDE) / GLOW_SIDE);
                pixels.putInt(Rgba.COLOR | (int) Math.round(255 * nearness * nearness * (3 - 2 * nearness)));
            }
        }
        pixels.flip();
        return cache.addImage(new Image(GLOW_SIDE, GLOW_SIDE, pixels), GLOW);
    }

    /** Returns the image that a file names if that is there, else the one that it embeds, else the soft dot. */
    Texture2D of(Value file) {
        Texture2D decoded = cache.getTextureForKey(embeddedKey(file));
        if (decoded != null) {
            return decoded;
        }
        String named = findNamed(file);
        if (named != null) {
            return cache.addImage(named);
        }
        Image embedded = decodeEmbedded(file);
        return embedded != null ? cache.addImage(embedded, embeddedKey(file)) : glow(cache);
    }

    /** Decodes a file's picture on any thread, and returns the step that caches it. */
    Runnable prepare(Value file, Preloader images, Batch batch) {
        String named = findNamed(file);
        if (named != null) {
            return images.prepare(named, files.requireFullPath(named), batch);
        }
        Image embedded = decodeEmbedded(file);
        return () -> {
            if (embedded != null && cache.getTextureForKey(embeddedKey(file)) == null) {
                cache.addImage(embedded, embeddedKey(file));
            }
        };
    }

    private static String embeddedKey(Value file) {
        return file.file() + "#texture";
    }

    private @Nullable String findNamed(Value file) {
        String mention = file.get("textureFileName").asString("").trim();
        if (mention.isEmpty()) {
            return null;
        }
        // Editors often keep the folders of the artist's machine.
        for (String candidate : List.of(mention, Names.lastPart(mention))) {
            String beside = Names.resolve(file.file(), candidate);
            if (files.isFileExist(beside)) {
                return beside;
            }
        }
        return null;
    }

    /** Returns null for a file that neither names nor embeds a picture. */
    private @Nullable Image decodeEmbedded(Value file) {
        Value data = file.get("textureImageData");
        byte[] embedded = data.exists() ? data.asBytes() : new byte[0];
        if (embedded.length > 0) {
            return decode(embedded, data);
        }
        Value name = file.get("textureFileName");
        String mention = name.asString("").trim();
        if (!mention.isEmpty()) {
            throw name.error("the image " + Place.quote(mention) + " is neither embedded nor beside the file");
        }
        return null;
    }

    private Image decode(byte[] embedded, Place place) {
        byte[] bytes = embedded;
        if (Encodings.isGzip(embedded)) {
            bytes = Encodings.gzip(embedded, LARGEST_EMBEDDED, place);
        } else if (embedded[0] == 0x78) {
            bytes = Encodings.zlib(embedded, LARGEST_EMBEDDED, place);
        }
        try {
            return Tiff.isTiff(bytes) ? Tiff.decode(bytes) : codec.decode(bytes);
        } catch (IOException e) {
            throw place.error("the embedded image cannot be used: " + e.getMessage(), e);
        }
    }
}
