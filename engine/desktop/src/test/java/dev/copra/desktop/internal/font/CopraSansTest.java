package dev.copra.desktop.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontFace.GlyphImage;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CopraSansTest {
    private final FontFace face;

    CopraSansTest() throws IOException {
        face = DefaultFont.open();
    }

    @AfterEach
    void close() {
        face.close();
    }

    @Test
    void drawsLatinLettersPunctuationAndArrowsWithinTheLine() {
        IntStream latin = IntStream.concat(IntStream.rangeClosed('!', '~'), IntStream.rangeClosed('¡', 'ſ'));
        IntStream.concat(latin, "…–—‘’“”•€←↑→↓".codePoints()).forEach(codePoint -> {
            String name = Character.getName(codePoint);
            assertThat(face.glyph(codePoint)).as(name).isPositive();
            GlyphImage glyph = face.render(face.glyph(codePoint), 100);
            assertThat(glyph).as(name).isNotNull();
            assertThat(glyph.top()).as(name).isLessThanOrEqualTo(95);
            assertThat(glyph.top() - glyph.image().getHeight()).as(name).isGreaterThanOrEqualTo(-25);
        });
    }

    @Test
    void digitsShareOneWidthAndAreNotKerned() {
        for (char left = '0'; left <= '9'; left++) {
            assertThat(face.advance(face.glyph(left))).isEqualTo(0.59f);
            for (char right = '0'; right <= '9'; right++) {
                assertThat(face.kerning(left, right)).isZero();
            }
        }
    }

    @Test
    void anAccentedCapitalIsSpacedLikeItsBase() {
        assertThat(face.advance(face.glyph('Ä'))).isEqualTo(face.advance(face.glyph('A')));
        assertThat(face.kerning('Ä', 'V')).isEqualTo(-0.06f);
    }
}
