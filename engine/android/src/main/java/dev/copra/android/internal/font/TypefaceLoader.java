package dev.copra.android.internal.font;

import android.graphics.Paint;
import android.graphics.Typeface;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens a game's fonts, and the families that Android knows, such as {@code serif} and {@code monospace}. */
public final class TypefaceLoader implements FontLoader {
    private static final Set<String> DEFAULT_NAMES = Set.of("sans-serif", "roboto", "arial", "helvetica");

    private final File scratchFolder;
    private final Map<Typeface, SystemFont> installed = new HashMap<>();

    public TypefaceLoader(File scratchFolder) {
        this.scratchFolder = scratchFolder;
    }

    @Override
    public FontFace load(byte[] file) throws IOException {
        BitSet characters = CharacterMap.read(file);
        // Android 8 opens a font only from a file. It maps that, so the name can go at once.
        File copy = File.createTempFile("font", null, scratchFolder);
        try {
            Files.write(copy.toPath(), file);
            Typeface typeface = new Typeface.Builder(copy).build();
            if (typeface == null) {
                throw new IOException("it is damaged (Android cannot open it)");
            }
            return new PaintFace(typeface, characters::get);
        } finally {
            copy.delete();
        }
    }

    @Override
    public @Nullable Installed findByName(String name) {
        String family = name.toLowerCase(Locale.ROOT);
        Typeface typeface = Typeface.create(family, Typeface.NORMAL);
        // Android answers every unknown name with its default font.
        boolean unknown = typeface.equals(Typeface.create("no such family", Typeface.NORMAL));
        return unknown && !DEFAULT_NAMES.contains(family) ? null : installed.computeIfAbsent(typeface, SystemFont::new);
    }

    @Override
    public @Nullable Installed findByCharacters(String characters) {
        SystemFont font = installed.computeIfAbsent(Typeface.DEFAULT, SystemFont::new);
        return characters.codePoints().allMatch(font::has) ? font : null;
    }

    /** A family along with all the fonts that Android falls back on. */
    private static final class SystemFont implements Installed {
        private final Paint paint = new Paint();

        SystemFont(Typeface typeface) {
            paint.setTypeface(typeface);
        }

        boolean has(int codePoint) {
            return paint.hasGlyph(Character.toString(codePoint));
        }

        @Override
        public FontFace open() {
            return new PaintFace(paint.getTypeface(), this::has);
        }
    }
}
