package dev.copra.text.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Content;
import dev.copra.asset.internal.Names;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import dev.copra.platform.internal.FontLoader.Installed;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.Log;
import dev.copra.render.TextureCache;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens each font once, chooses fallbacks among them, and closes them all when the game ends. */
public final class FontCache {
    private static final String DEFAULT_FONT = "/dev/copra/text/CopraSans.ttf";
    private static final Set<String> EXTENSIONS = Set.of("ttf", "otf", "ttc", "otc");
    private static final int REMEMBERED_CLUSTERS = 16_384;

    private record BitmapKey(String path, List<Integer> grid, float contentScale, boolean pixelArt) {}

    private final FileUtils files;
    private final Supplier<FontLoader> loader;
    private final GlyphCache glyphs = new GlyphCache();
    private final Map<String, OutlineFont> fontsByPath = new HashMap<>();
    private final Map<Installed, OutlineFont> installed = new HashMap<>();
    private final Map<BitmapKey, BitmapFont> bitmaps = new HashMap<>();
    private final Map<String, Optional<Font>> fallbacksByCluster = new HashMap<>();
    private List<Font> chain = List.of();
    private boolean usingSystemFonts = true;

    private final OutlineFont.Fallbacks fallbacks = new OutlineFont.Fallbacks() {
        @Override
        public @Nullable Font find(String cluster) {
            if (fallbacksByCluster.size() >= REMEMBERED_CLUSTERS) {
                fallbacksByCluster.clear();
            }
            return fallbacksByCluster
                    .computeIfAbsent(cluster, key -> Optional.ofNullable(chooseFallback(key)))
                    .orElse(null);
        }

        @Override
        public Font withBox() {
            return get("");
        }
    };

    public FontCache(FileUtils files, Supplier<FontLoader> loader) {
        this.files = files;
        this.loader = loader;
    }

    /** Returns the font of a file, or the engine's own for an empty name. */
    public Font get(String filename) {
        String path = filename.isEmpty() ? "" : files.requireFullPath(filename);
        OutlineFont font = fontsByPath.get(path);
        if (font == null) {
            try {
                font = adopt(
                        path.isEmpty() ? "The default font" : "The font \"" + filename + "\"",
                        loader.get().load(path.isEmpty() ? readDefault() : files.getDataFromFile(path)));
            } catch (IOException e) {
                String what = path.isEmpty() ? "the default font" : "the font \"" + filename + "\", found at " + path;
                throw new AssetException("Cannot load " + what + ": " + e.getMessage(), e);
            }
            fontsByPath.put(path, font);
        }
        return font;
    }

    /** Returns the font of a file's name or an installed family's, or else the engine's own. */
    public Font getByName(String name) {
        Font font = findByName(name);
        return font != null ? font : get("");
    }

    public BitmapFont getBMFont(String filename, ImageCodec codec, TextureCache textures) {
        String path = files.requireFullPath(filename);
        return bitmaps.computeIfAbsent(key(path, List.of(), textures), key -> {
            BitmapFontData data = BMFontReader.read(path, files.getDataFromFile(path));
            return bitmapFont(filename, data, new BitmapPages(data, path, files, codec), key);
        });
    }

    public BitmapFont getCharMap(
            String filename, int cellWidth, int cellHeight, int first, ImageCodec codec, TextureCache textures) {
        String path = files.requireFullPath(filename);
        return bitmaps.computeIfAbsent(key(path, List.of(cellWidth, cellHeight, first), textures), key -> {
            BitmapPages page = new BitmapPages(path, files, codec);
            return bitmapFont(filename, page.asGrid(path, cellWidth, cellHeight, first), page, key);
        });
    }

    /** Sets the game's fallback fonts, passing over families that are not installed. */
    public void setFallbacks(List<String> names) {
        List<Font> found = new ArrayList<>();
        for (String name : names) {
            Font font = findByName(name);
            if (font != null) {
                found.add(font);
            }
        }
        chain = found;
        fallbacksByCluster.clear();
    }

    public boolean isUsingSystemFonts() {
        return usingSystemFonts;
    }

    public void setUsingSystemFonts(boolean using) {
        usingSystemFonts = using;
        fallbacksByCluster.clear();
    }

    /** Returns the bytes of the pixels that are kept: drawn glyphs and the pages of bitmap fonts. */
    public long bytes() {
        return glyphs.bytes()
                + bitmaps.values().stream().mapToLong(BitmapFont::bytes).sum();
    }

    /** Lets go of those pixels. Labels keep what they show. */
    public void purge() {
        glyphs.clear();
        bitmaps.clear();
    }

    public void close() {
        fontsByPath.values().forEach(OutlineFont::close);
        fontsByPath.clear();
        installed.values().forEach(OutlineFont::close);
        installed.clear();
    }

    private @Nullable Font findByName(String name) {
        if (name.isEmpty() || EXTENSIONS.contains(Names.extension(name))) {
            return get(name);
        }
        return findInstalled("The font \"" + name + "\"", () -> loader.get().findByName(name));
    }

    private @Nullable Font chooseFallback(String cluster) {
        for (Font font : chain) {
            if (font.covers(cluster, 0, cluster.length())) {
                return font;
            }
        }
        if (get("").covers(cluster, 0, cluster.length())) {
            return get("");
        }
        StringBuilder visible = new StringBuilder();
        cluster.codePoints().filter(each -> !Characters.isInvisible(each)).forEach(visible::appendCodePoint);
        return findInstalled("A system font", () -> loader.get().findByCharacters(visible.toString()));
    }

    private @Nullable Font findInstalled(String name, Supplier<@Nullable Installed> search) {
        while (usingSystemFonts) {
            Installed found = search.get();
            if (found == null) {
                break;
            }
            try {
                if (!installed.containsKey(found)) {
                    installed.put(found, adopt(name, found.open()));
                }
                return installed.get(found);
            } catch (IOException e) {
                Log.warn("Passing over the system font " + found + ": " + e.getMessage() + ".");
            }
        }
        return null;
    }

    private OutlineFont adopt(String name, FontFace face) {
        return new OutlineFont(name, face, glyphs, fallbacks);
    }

    private BitmapFont bitmapFont(String filename, BitmapFontData data, BitmapPages pages, BitmapKey key) {
        return new BitmapFont("The font \"" + filename + "\"", data, pages, key.contentScale(), key.pixelArt(), glyphs);
    }

    private static BitmapKey key(String path, List<Integer> grid, TextureCache textures) {
        return new BitmapKey(path, grid, textures.getContentScaleFactor(), textures.isPixelArt());
    }

    private static byte[] readDefault() throws IOException {
        try (InputStream in = FontCache.class.getResourceAsStream(DEFAULT_FONT)) {
            if (in == null) {
                throw new IOException(DEFAULT_FONT + " is missing from the engine's jar");
            }
            return Content.readPast(FileUtils.MAX_FILE_SIZE, in, 0);
        }
    }
}
