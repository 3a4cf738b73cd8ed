package dev.copra.desktop.internal.font;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Get_First_Char;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Next_Char;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Postscript_Name;
import static org.lwjgl.util.freetype.FreeType.FT_HAS_COLOR;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;

import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;

/** One face of an installed font file. The file is mapped, so only the few pages that are looked at are read. */
final class SystemFace implements FontLoader.Installed {
    private static final Set<String> REGULAR = Set.of("", "regular", "book", "roman", "normal", "plain");
    private static final int MOST_FACES = 64;

    /** These three are as {@link #key} gives them. */
    final String family;

    private final String style;
    private final String postScriptName;
    private final boolean boldOrItalic;
    private final Path file;
    private final int index;
    private @Nullable BitSet characters;
    private boolean broken;

    private SystemFace(Path file, int index, FT_Face face) {
        this.file = file;
        this.index = index;
        family = key(face.family_nameString());
        style = key(face.style_nameString());
        postScriptName = key(FT_Get_Postscript_Name(face));
        boldOrItalic = (face.style_flags() & 3) != 0;
    }

    /** Returns the faces of a file that have Unicode outlines in one colour; none if it cannot be read. */
    static List<SystemFace> allIn(Path file) {
        List<SystemFace> faces = new ArrayList<>();
        long count = 1;
        for (int next = 0; next < Math.min(count, MOST_FACES); next++) {
            int index = next;
            long found = inspect(file, index, face -> {
                if (FT_IS_SCALABLE(face) && !FT_HAS_COLOR(face) && face.charmap() != null) {
                    faces.add(new SystemFace(file, index, face));
                }
            });
            count = Math.max(count, found);
        }
        return faces;
    }

    /** Names match whatever their case, spaces and hyphens. */
    static String key(@Nullable String name) {
        return Objects.toString(name, "").toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    /** Returns 0 for an upright face of normal weight, and more the further it is from that. */
    int oddness() {
        return REGULAR.contains(style) ? 0 : boldOrItalic ? 2 : 1;
    }

    boolean isNamed(String key) {
        return !broken && (key.equals(family) || key.equals(family + style) || key.equals(postScriptName));
    }

    boolean hasAll(String text) {
        if (characters == null) {
            BitSet found = new BitSet();
            inspect(file, index, face -> listCharacters(face, found));
            characters = found;
        }
        return !broken && text.codePoints().allMatch(characters::get);
    }

    @Override
    public FontFace open() throws IOException {
        try {
            return new FreeTypeFace(map(file), index);
        } catch (IOException e) {
            broken = true;
            throw e;
        }
    }

    @Override
    public String toString() {
        return file.toString();
    }

    private static void listCharacters(FT_Face face, BitSet into) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer glyph = stack.mallocInt(1);
            for (long code = FT_Get_First_Char(face, glyph);
                    glyph.get(0) != 0 && code >= 0 && code <= Character.MAX_CODE_POINT;
                    code = FT_Get_Next_Char(face, code, glyph)) {
                into.set((int) code);
            }
        }
    }

    /** Shows a face to a reader, and returns the number of faces in its file, or 0 if it does not open. */
    private static long inspect(Path file, int index, Consumer<FT_Face> reader) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer bytes = map(file);
            PointerBuffer result = stack.mallocPointer(1);
            if (FT_Init_FreeType(result) != 0) {
                return 0;
            }
            long library = result.get(0);
            try {
                if (FT_New_Memory_Face(library, bytes, index, result) != 0) {
                    return 0;
                }
                FT_Face face = FT_Face.create(result.get(0));
                reader.accept(face);
                return face.num_faces();
            } finally {
                // This also frees the face.
                FT_Done_FreeType(library);
                Reference.reachabilityFence(bytes);
            }
        } catch (IOException e) {
            // A font that the player cannot read is one that the game does not have.
            return 0;
        }
    }

    private static ByteBuffer map(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE));
        }
    }
}
