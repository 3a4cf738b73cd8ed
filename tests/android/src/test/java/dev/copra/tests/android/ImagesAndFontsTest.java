package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.android.internal.BitmapCodec;
import dev.copra.android.internal.font.TypefaceLoader;
import dev.copra.desktop.internal.font.FreeTypeLoader;
import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import dev.copra.tests.android.device.PhoneRunner;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Assume;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RuntimeEnvironment;

/** Android's own Skia and Minikin, against what the desktop's libraries make of the same files. */
@RunWith(PhoneRunner.class)
public class ImagesAndFontsTest {
    private static final Path DEJAVU = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");

    private final BitmapCodec codec = new BitmapCodec();
    private final TypefaceLoader fonts =
            new TypefaceLoader(RuntimeEnvironment.getApplication().getCacheDir());

    @Test
    public void imagesDecodeAsOnTheDesktop() throws IOException {
        for (String name : List.of("shooter/flame.png", "hello/logo.png", "shooter/sky.jpg")) {
            byte[] file = Pictures.resource(name);
            int tolerance = name.endsWith(".jpg") ? 4 : 0;
            assertThat(Pictures.differing(codec.decode(file), new StbCodec().decode(file), tolerance))
                    .as(name)
                    .isZero();
        }
    }

    @Test
    public void aFaintPixelKeepsItsColourThroughAPng() throws IOException {
        Image faint = new Image(1, 1, ByteBuffer.allocate(4).putInt(0, 0xc8643203));

        assertThat(new StbCodec().decode(codec.encodePng(faint)).getPixel(0, 0)).isEqualTo(0xc8643203);
    }

    @Test
    public void badFilesAreRefusedWithTheirCause() throws IOException {
        byte[] image = Pictures.resource("hello/logo.png");
        byte[] font = Pictures.resource("dev/copra/text/CopraSans.ttf");

        assertThatThrownBy(() -> codec.decode(Arrays.copyOf(image, 200))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> fonts.load(image)).hasMessageContaining("not a TrueType or OpenType font");
        assertThatThrownBy(() -> fonts.load(Arrays.copyOf(font, 100))).hasMessageContaining("damaged");
    }

    @Test
    public void theDefaultFontHasTheDesktopsCharactersAndMeasures() throws IOException {
        assertMeasuresAsOnTheDesktop(Pictures.resource("dev/copra/text/CopraSans.ttf"));
    }

    @Test
    public void aLargeFontHasThemToo() throws IOException {
        assertMeasuresAsOnTheDesktop(dejaVu());
    }

    @Test
    public void ligaturesAndJoinedWordsAreOneGlyphEachInTheOrderTheyShow() throws IOException {
        FontFace face = fonts.load(dejaVu());

        assertThat(face.kerning('f', 'i')).isNaN();
        assertThat(clusters(face, "fine\u0301s", false, true)).containsExactly(0, 2, 3, 5);
        assertThat(clusters(face, "fine", false, false)).containsExactly(0, 1, 2, 3);
        assertThat(clusters(face, "مرحبا بك", true, true)).containsExactly(6, 5, 0);
    }

    @Test
    public void theSystemsFontsServeByNameAndForWhatOthersLack() throws IOException {
        assertThat(fonts.findByName("Comic Nonsense")).isNull();
        FontFace mono = fonts.findByName("monospace").open();
        assertThat(mono.advance(mono.glyph('i'))).isEqualTo(mono.advance(mono.glyph('W')));

        FontFace fallback = fonts.findByCharacters("游").open();
        assertThat(fallback.render(fallback.glyph('游'), 32).image().getWidth()).isBetween(24, 34);
        assertThat(fonts.findByCharacters("\ufdd0")).isNull();
    }

    private void assertMeasuresAsOnTheDesktop(byte[] file) throws IOException {
        Natives.load();
        FontFace android = fonts.load(file);
        try (FontFace desktop = new FreeTypeLoader().load(file)) {
            assertThat(android.ascent()).isCloseTo(desktop.ascent(), within(1e-3f));
            assertThat(android.lineHeight()).isCloseTo(desktop.lineHeight(), within(1e-3f));
            assertThat(IntStream.range(1, 0x20000).filter(c -> (android.glyph(c) == 0) != (desktop.glyph(c) == 0)))
                    .isEmpty();
            assertThat(android.kerning('A', 'V')).isNegative().isCloseTo(desktop.kerning('A', 'V'), within(1e-3f));
            assertThat(android.render(android.glyph(' '), 64)).isNull();
            assertThat(android.render(0, 64))
                    .as("the mark for a missing character")
                    .isNotNull();
            for (char letter : "AgWé.".toCharArray()) {
                int ours = android.glyph(letter);
                int theirs = desktop.glyph(letter);
                assertThat(android.advance(ours)).isCloseTo(desktop.advance(theirs), within(1e-3f));
                assertThat(box(android.render(ours, 64))).containsExactly(box(desktop.render(theirs, 64)), within(1f));
                assertThat(box(android.renderOutline(ours, 64, 3)))
                        .containsExactly(box(desktop.renderOutline(theirs, 64, 3)), within(1f));
            }
        }
    }

    private static float[] box(FontFace.GlyphImage glyph) {
        Image image = glyph.image();
        return new float[] {glyph.left(), glyph.top(), glyph.left() + image.getWidth(), glyph.top() - image.getHeight()
        };
    }

    private static List<Integer> clusters(FontFace face, String text, boolean rightToLeft, boolean ligatures) {
        List<Integer> found = new ArrayList<>();
        face.shape(
                text, 0, text.length(), rightToLeft, ligatures, (glyph, cluster, advance, x, y) -> found.add(cluster));
        return found;
    }

    private static byte[] dejaVu() throws IOException {
        Assume.assumeTrue(
                "It takes the package fonts-dejavu-core.",
                Files.exists(DEJAVU) || Boolean.parseBoolean(System.getenv("CI")));
        return Files.readAllBytes(DEJAVU);
    }
}
