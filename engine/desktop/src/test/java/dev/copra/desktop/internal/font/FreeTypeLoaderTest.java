package dev.copra.desktop.internal.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.platform.internal.FontFace;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FreeTypeLoaderTest {
    private final FreeTypeLoader loader = new FreeTypeLoader();

    @Test
    void refusesAnEmptyFile() {
        assertRefused(new byte[0], "it is empty");
    }

    @Test
    void refusesAFileOfAnotherKind() {
        assertRefused("<html>Not found</html>\n".repeat(20).getBytes(ISO_8859_1), "not a TrueType or OpenType font");
    }

    @Test
    void refusesAFontCutShortAnywhere() throws IOException {
        byte[] font = DefaultFont.bytes();
        for (int length : new int[] {4, 11, 100, 1000, font.length / 2, font.length - 1}) {
            assertRefused(Arrays.copyOf(font, length), "it is cut short");
        }
    }

    @Test
    void refusesAFontWithDamagedOutlines() throws IOException {
        byte[] font = DefaultFont.bytes();
        int outlines = offsetOf("glyf", font);
        Arrays.fill(font, outlines, outlines + 2000, (byte) 0x7f);

        assertRefused(font, "it is damaged");
    }

    @Test
    void refusesABitmapFont() {
        String font = """
                STARTFONT 2.1
                FONT dot
                SIZE 8 72 72
                FONTBOUNDINGBOX 1 1 0 0
                CHARS 1
                STARTCHAR period
                ENCODING 46
                SWIDTH 250 0
                DWIDTH 2 0
                BBX 1 1 0 0
                BITMAP
                80
                ENDCHAR
                ENDFONT
                """;

        assertRefused(font.getBytes(ISO_8859_1), "it holds only bitmaps");
    }

    @Test
    void aDamagedRareGlyphDrawsAsMissing() throws IOException {
        byte[] font = DefaultFont.bytes();
        int arrow;
        try (FontFace whole = loader.load(font)) {
            arrow = whole.glyph('→');
        }
        ByteBuffer file = ByteBuffer.wrap(font);
        int contourCount = offsetOf("glyf", font) + 2 * file.getChar(offsetOf("loca", font) + 2 * arrow);
        file.putShort(contourCount, Short.MAX_VALUE);

        try (FontFace face = loader.load(font)) {
            assertThat(face.render(arrow, 64).image().getData())
                    .isEqualTo(face.render(0, 64).image().getData());
        }
    }

    @Test
    void aFaceKeepsItsOwnCopyOfTheFile() throws IOException {
        byte[] font = DefaultFont.bytes();
        try (FontFace face = loader.load(font)) {
            Arrays.fill(font, (byte) 0);

            assertThat(face.render(face.glyph('H'), 100).top()).isEqualTo(70);
        }
    }

    private void assertRefused(byte[] file, String cause) {
        assertThatIOException().isThrownBy(() -> loader.load(file)).withMessageContaining(cause);
    }

    private static int offsetOf(String table, byte[] font) {
        return ByteBuffer.wrap(font).getInt(new String(font, ISO_8859_1).indexOf(table) + 8);
    }
}
