package dev.copra.desktop.internal.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.desktop.internal.Machine;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader.Installed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ShapingTest {
    private record Shaped(int glyph, float x, float raise) {}

    private static FontFace face;

    @BeforeAll
    static void open() throws IOException {
        Installed font = new FreeTypeLoader().findByName("DejaVu Sans");
        Machine.require(font != null, "fonts-dejavu-core is not installed");
        face = font.open();
    }

    @AfterAll
    static void close() {
        if (face != null) {
            face.close();
        }
    }

    @Test
    void arabicLettersTakeTheirJoinedFormsFromTheRight() {
        // The final meem stands alone after the ligature of lam and alef, and the seen is an initial.
        assertThat(shape("سلام", true, true))
                .extracting(Shaped::glyph)
                .containsExactly(face.glyph('م'), face.glyph(0xfefc), face.glyph(0xfeb3));
    }

    @Test
    void ligaturesFormUnlessTurnedOff() {
        assertThat(shape("fi", false, true)).extracting(Shaped::glyph).containsExactly(face.glyph(0xfb01));
        assertThat(shape("fi", false, false)).hasSize(2);
        assertThat(face.standsAlone('f')).isFalse();
    }

    @Test
    void anAccentIsComposedOrElseRaisedOverACapital() {
        assertThat(shape("e\u0301", false, true)).extracting(Shaped::glyph).containsExactly(face.glyph('é'));
        assertThat(shape("X\u0301", false, true).get(1).raise()).isGreaterThan(0.1f);
    }

    @Test
    void lettersThatStandAloneAreWhereShapingPutsThem() {
        String alone = "0123456789.,: AVWTYLoeacr";
        assertThat(alone.chars()).allMatch(character -> face.standsAlone((char) (int) character));
        assertThat(face.kerning('A', 'V')).isNegative();
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        random.ints(500, 0, alone.length()).forEach(index -> text.append(alone.charAt(index)));

        List<Shaped> shaped = shape(text.toString(), false, true);

        assertThat(shaped).hasSize(text.length());
        for (int i = 1; i < text.length(); i++) {
            char left = text.charAt(i - 1);
            float expected = face.advance(face.glyph(left)) + face.kerning(left, text.charAt(i));
            assertThat(shaped.get(i).glyph()).isEqualTo(face.glyph(text.charAt(i)));
            assertThat(shaped.get(i).x() - shaped.get(i - 1).x()).isCloseTo(expected, within(1e-4f));
        }
    }

    @Test
    void aVeryLongRunIsShapedWhole() {
        assertThat(shape("я".repeat(100_000), false, true)).hasSize(100_000);
    }

    private static List<Shaped> shape(String text, boolean rightToLeft, boolean ligatures) {
        List<Shaped> glyphs = new ArrayList<>();
        float[] pen = {0};
        face.shape(text, 0, text.length(), rightToLeft, ligatures, (glyph, cluster, advance, offsetX, offsetY) -> {
            glyphs.add(new Shaped(glyph, pen[0] + offsetX, offsetY));
            pen[0] += advance;
        });
        return glyphs;
    }
}
