package dev.copra.desktop.internal.font;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_CONCAT;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INVALID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_clear_contents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_flags;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_language;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_add_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_h_advance;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_ft_face_create_referenced;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_tag_from_string;

import dev.copra.platform.internal.FontFace.GlyphSink;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Shapes text in one face, in the font's own units, so that no size or hinting comes into it. */
final class HarfBuzzShaper {
    static {
        // FreeType's native library holds HarfBuzz too.
        if (Configuration.HARFBUZZ_LIBRARY_NAME.get() == null) {
            Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        }
    }

    private static final List<String> SUBSTITUTION_TABLES =
            List.of("head", "maxp", "cmap", "GDEF", "GSUB", "morx", "mort");

    private final long font;

    /** The same font without its positioning, whose kerning would make every glyph look for a neighbour. */
    private final long substituter;

    private final long buffer = hb_buffer_create();

    /** No language in particular: left unset it would be the machine's, and text would differ between players. */
    private final long language = hb_language_from_string("und");

    private final float unitsPerEm;

    HarfBuzzShaper(FT_Face face, float unitsPerEm) {
        this.unitsPerEm = unitsPerEm;
        long tables = hb_ft_face_create_referenced(face.address());
        font = hb_font_create(tables);
        long some = hb_face_builder_create();
        for (String name : SUBSTITUTION_TABLES) {
            long table = hb_face_reference_table(tables, hb_tag_from_string(name));
            hb_face_builder_add_table(some, hb_tag_from_string(name), table);
            hb_blob_destroy(table);
        }
        substituter = hb_font_create(some);
        hb_face_destroy(some);
        hb_face_destroy(tables);
    }

    void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        String run = text.substring(start, end);
        int flags = HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES;
        int count =
                ligatures ? run(font, run, rightToLeft, flags) : run(font, run, rightToLeft, flags, "-liga", "-clig");
        if (count == 0) {
            return;
        }
        hb_glyph_info_t.Buffer glyphs = glyphs();
        hb_glyph_position_t.Buffer places = places();
        for (int i = 0; i < count; i++) {
            glyphs.position(i);
            places.position(i);
            sink.add(
                    glyphs.codepoint(),
                    start + glyphs.cluster(),
                    places.x_advance() / unitsPerEm,
                    places.x_offset() / unitsPerEm,
                    places.y_offset() / unitsPerEm);
        }
    }

    /** HarfBuzz flags a glyph on which a rule of the font looked for neighbours, whether or not it found them. */
    boolean standsAlone(char character, int glyph) {
        String text = String.valueOf(character);
        return run(substituter, text, false, HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT) == 1
                && (glyphs().mask() & HB_GLYPH_FLAG_UNSAFE_TO_CONCAT) == 0
                && run(font, text, false, 0) == 1
                && glyphs().codepoint() == glyph
                && (places().x_offset() | places().y_offset()) == 0
                && places().x_advance() == hb_font_get_glyph_h_advance(font, glyph);
    }

    float kerning(char left, char right) {
        if (run(font, new String(new char[] {left, right}), false, 0) != 2) {
            return Float.NaN;
        }
        hb_glyph_position_t first = places().get(0);
        hb_glyph_position_t second = places().get(1);
        int firstAdvance = hb_font_get_glyph_h_advance(font, glyphs().get(0).codepoint());
        int secondAdvance = hb_font_get_glyph_h_advance(font, glyphs().get(1).codepoint());
        boolean onlyKerned = (first.x_offset() | first.y_offset() | second.y_offset()) == 0
                && second.x_advance() - second.x_offset() == secondAdvance;
        return onlyKerned ? (first.x_advance() + second.x_offset() - firstAdvance) / unitsPerEm : Float.NaN;
    }

    void close() {
        hb_buffer_destroy(buffer);
        hb_font_destroy(substituter);
        hb_font_destroy(font);
    }

    /** Returns the number of glyphs. */
    private int run(long shaping, String text, boolean rightToLeft, int flags, String... features) {
        hb_buffer_clear_contents(buffer);
        // Not on LWJGL's stack, which a long text would overflow.
        ByteBuffer units = MemoryUtil.memUTF16(text, false);
        hb_buffer_add_utf16(buffer, units, 0, text.length());
        MemoryUtil.memFree(units);
        hb_buffer_set_flags(buffer, flags);
        hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_language(buffer, language);
        hb_buffer_guess_segment_properties(buffer);
        // Many fonts kern their digits and signs only under Latin.
        if (hb_buffer_get_script(buffer) == HB_SCRIPT_INVALID) {
            hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_feature_t.Buffer parsed = features.length == 0 ? null : hb_feature_t.malloc(features.length, stack);
            for (int i = 0; parsed != null && i < features.length; i++) {
                hb_feature_from_string(features[i], parsed.get(i));
            }
            hb_shape(shaping, buffer, parsed);
        }
        return hb_buffer_get_length(buffer);
    }

    private hb_glyph_info_t.Buffer glyphs() {
        return requireNonNull(hb_buffer_get_glyph_infos(buffer));
    }

    private hb_glyph_position_t.Buffer places() {
        return requireNonNull(hb_buffer_get_glyph_positions(buffer));
    }
}
