package dev.copra.text.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Content;
import dev.copra.platform.internal.FontLoader;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Opens each font file once, and closes them all when the game ends. */
public final class FontCache {
    private static final String DEFAULT_FONT = "/dev/copra/text/CopraSans.ttf";

    private final FileUtils files;
    private final Supplier<FontLoader> loader;
    private final Map<String, Font> fontsByPath = new HashMap<>();

    public FontCache(FileUtils files, Supplier<FontLoader> loader) {
        this.files = files;
        this.loader = loader;
    }

    /** Returns the font of a file, or the engine's own for an empty name. */
    public Font get(String filename) {
        String path = filename.isEmpty() ? "" : files.requireFullPath(filename);
        Font font = fontsByPath.get(path);
        if (font == null) {
            try {
                font = new Font(loader.get().load(path.isEmpty() ? readDefault() : files.getDataFromFile(path)));
            } catch (IOException e) {
                String what = path.isEmpty() ? "the default font" : "the font \"" + filename + "\", found at " + path;
                throw new AssetException("Cannot load " + what + ": " + e.getMessage(), e);
            }
            fontsByPath.put(path, font);
        }
        return font;
    }

    public void close() {
        fontsByPath.values().forEach(Font::close);
        fontsByPath.clear();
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
