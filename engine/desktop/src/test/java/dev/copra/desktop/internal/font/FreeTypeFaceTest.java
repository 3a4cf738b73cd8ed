package dev.copra.desktop.internal.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontFace.GlyphImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreeTypeFaceTest {
    private final FontFace face;

    FreeTypeFaceTest() throws IOException {
        face = DefaultFont.open();
    }

    @AfterEach
    void close() {
        face.close();
    }

    @Test
    void measuresInEmsWhateverWasDrawnLast() {
        face.render(face.glyph('A'), 11);

        assertThat(face.ascent()).isEqualTo(0.95f);
        assertThat(face.lineHeight()).isEqualTo(1.2f);
        assertThat(face.advance(face.glyph(' '))).isEqualTo(0.26f);
        assertThat(face.kerning('T', 'o')).isEqualTo(-0.09f);
        assertThat(face.kerning('o', 'o')).isZero();
    }

    @Test
    void drawsWhiteAndUprightWithCoverageInAlpha() {
        GlyphImage letter = face.render(face.glyph('L'), 100);
        Image image = letter.image();

        assertThat(letter.left()).isEqualTo(8);
        assertThat(letter.top()).isEqualTo(70);
        assertThat(image.getHeight()).isEqualTo(70);
        assertThat(image.getPixel(30, 66)).isEqualTo(0xffffffff);
        assertThat(image.getPixel(30, 4)).isEqualTo(0xffffff00);
    }

    @Test
    void drawsAtFractionalSizes() {
        int dash = face.glyph('—');

        assertThat(face.render(dash, 20.4f).image().getData())
                .isNotEqualTo(face.render(dash, 20).image().getData());
    }

    @Test
    void aSpaceHasNoImage() {
        assertThat(face.render(face.glyph(' '), 24)).isNull();
    }

    @Test
    void aMissingCharacterDrawsAsABox() {
        assertThat(face.glyph('游')).isZero();
        assertThat(face.render(0, 100).top()).isEqualTo(70);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -3, Float.NaN, 8193})
    void refusesASizeOutOfRange(float size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> face.render(face.glyph('A'), size))
                .withMessageContaining("at most 8192 pixels, not " + size);
    }

    @Test
    void refusesUseAfterClosing() {
        face.close();

        assertThatIllegalStateException().isThrownBy(() -> face.glyph('A')).withMessage("The font is closed.");
    }

    @Test
    void facesOnSeveralThreadsDrawAlike() throws Exception {
        Callable<List<ByteBuffer>> game = () -> {
            try (FontFace own = DefaultFont.open()) {
                return drawAscii(own);
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (Future<List<ByteBuffer>> drawn : threads.invokeAll(Collections.nCopies(16, game))) {
                assertThat(drawn.get()).isEqualTo(drawAscii(face));
            }
        } finally {
            threads.shutdown();
        }
    }

    private static List<ByteBuffer> drawAscii(FontFace face) {
        return IntStream.rangeClosed('!', '~')
                .mapToObj(c -> face.render(face.glyph(c), 18).image().getData())
                .toList();
    }
}
