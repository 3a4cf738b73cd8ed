package dev.copra.text;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.platform.internal.GameThread;
import dev.copra.text.internal.FontCache;
import java.util.List;

/**
 * Where a game's labels find the characters that their own font lacks: in its fallback fonts, then in the default font,
 * then in the system's fonts. A change applies to text that is set afterwards, so make it at launch.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class Fonts {
    private final FontCache cache;
    private final GameThread thread;
    private List<String> fallbackFonts = List.of();

    /** For the engine. A game takes this service as a hook's parameter. */
    @Hidden
    public Fonts(FontCache cache, GameThread thread) {
        this.cache = cache;
        this.thread = thread;
    }

    /** Returns the fallback fonts; at first there are none. */
    public List<String> getFallbackFonts() {
        return fallbackFonts;
    }

    /**
     * Sets the fonts to try, in order. Each is the name of a file, or of a family that is passed over where it is not
     * installed.
     *
     * @throws dev.copra.asset.AssetException if a file is missing or damaged; nothing changes then
     */
    public void setFallbackFonts(List<String> names) {
        thread.check();
        List<String> copy = List.copyOf(names);
        cache.setFallbacks(copy);
        fallbackFonts = copy;
    }

    /** Returns whether the system's fonts are used; at first they are. */
    public boolean isUsingSystemFonts() {
        return cache.isUsingSystemFonts();
    }

    /** With false, no installed font is used, by name or as a fallback, and text looks the same on every machine. */
    public void setUsingSystemFonts(boolean using) {
        thread.check();
        cache.setUsingSystemFonts(using);
        cache.setFallbacks(fallbackFonts);
    }

    /** Returns the bytes of the glyphs and the pages of bitmap fonts that are kept for reuse. */
    public long getCachedBytes() {
        thread.check();
        return cache.bytes();
    }

    /** Forgets those glyphs and pages. Labels keep what they show. */
    public void purgeCachedData() {
        thread.check();
        cache.purge();
    }
}
