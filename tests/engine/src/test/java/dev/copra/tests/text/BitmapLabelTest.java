package dev.copra.tests.text;

import static dev.copra.text.TextHAlignment.CENTER;
import static dev.copra.text.TextHAlignment.LEFT;
import static dev.copra.text.TextHAlignment.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import dev.copra.tests.SharedFiles;
import dev.copra.text.Label;
import dev.copra.text.LabelAtlas;
import dev.copra.text.LabelBMFont;
import dev.copra.text.TextHAlignment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class BitmapLabelTest {
    private static final String FONT = """
            info size=10
            common lineHeight=10 base=10 packed=0
            page id=0 file="my pages\\one.png"
            char id=65 x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=10 page=0 chnl=2
            char id=233 x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=7 page=0 chnl=2
            kerning first=65 second=65 amount=-3
            """;

    private final TestGame game;
    private final Scene scene;
    private final Path folder;

    BitmapLabelTest(TestGame game, @TempDir Path folder) {
        this.game = game;
        this.folder = folder;
        scene = game.show(new Scene());
    }

    @Test
    void sizesAreThoseRecorded() {
        String font = Recordings.asset("font.fnt");
        Label label = new LabelBMFont("COPRA", font);
        assertThat(label.getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0.5f));
        Map.of(
                        "COPRA", new Size(80, 28),
                        "I", new Size(8, 28),
                        "W", new Size(24, 28),
                        "WIN 10.5", new Size(120, 28),
                        "A\nLONGER\nLINE", new Size(104, 84),
                        "TOP\n\nEND", new Size(52, 84))
                .forEach((text, size) -> {
                    label.setString(text);
                    assertThat(label.getContentSize()).as(text).isEqualTo(size);
                });
        label.setString("MIX");
        label.setPosition(100, 50);
        label.setScale(2);
        assertThat(label.getBoundingBox()).isEqualTo(new Rect(52, 22, 96, 56));
        assertThat(new LabelBMFont("AB\nWWW", font, 0, CENTER).getContentSize()).isEqualTo(new Size(72, 56));
        assertThat(new LabelBMFont("ABCD EFHL OPRS", font, 100, LEFT)
                        .getContentSize()
                        .height())
                .isEqualTo(84);

        Label digits = new LabelAtlas("2048", Recordings.asset("digits.png"), 16, 24, '0');
        assertThat(digits.getContentSize()).isEqualTo(new Size(64, 24));
        digits.setString("7");
        assertThat(digits.getContentSize()).isEqualTo(new Size(16, 24));
        digits.setString("7 7");
        assertThat(digits.getContentSize()).isEqualTo(new Size(48, 24));
    }

    @Test
    void thePictureIsThatRecorded() {
        recorded("ALIGNED\nTO\nLEFT", LEFT, 80, 250);
        recorded("ALIGNED\nTO\nMID", CENTER, 240, 250);
        recorded("ALIGNED\nTO\nRIGHT", RIGHT, 400, 250);
        Label low = recorded("LOW 1.5", LEFT, 20, 120);
        low.setAnchorPoint(0, 0);
        low.setColor(new Color3B(255, 200, 0));
        Label high = recorded("HIGH-2", LEFT, 460, 120);
        high.setAnchorPoint(1, 1);
        high.setOpacity(128);
        recorded("A MUCH LONGER TEXT", LEFT, 240, 120).setString("NEW");
        Label digits = new LabelAtlas("9081726354", Recordings.asset("digits.png"), 16, 24, '0');
        digits.setPosition(160, 30);
        scene.addChild(digits);

        Recordings.assertRecorded(game, "draw-labels", 2, 0);
    }

    @Test
    void glyphsStandAtTheirOffsetsKernedAndStretchedToTheFontSize() throws IOException {
        Label label = Marks.put(scene, new LabelBMFont("AA", write(FONT, 0xffff0000)));

        assertThat(Marks.of(game.screenshot(), Color4B.RED.toRgba())).isEqualTo(new Marks(21, 24, 32, 28));
        label.setString("AAe\u0301");
        label.setFontSize(20);
        assertThat(label.getContentSize()).isEqualTo(new Size(48, 20));
    }

    @ParameterizedTest
    @CsvSource({
        "packed=0, ff666666, 102",
        "packed=1, 10206630, 102",
        "'packed=0\ndistanceField distanceRange=2', ff10f090, 161"
    })
    void greyPackedAndDistancePagesBecomeCoverage(String kind, String argb, int coverage) throws IOException {
        scene.addChild(new LayerColor(Color4B.BLUE));
        Marks.put(
                scene, new LabelBMFont("A", write(FONT.replace("packed=0", kind), Integer.parseUnsignedInt(argb, 16))));

        assertThat(game.screenshot().colorAt(23, 26)).isEqualTo(new Color4B(coverage, coverage, 255, 255));
    }

    @ParameterizedTest
    @CsvSource({
        "one.png, two.png, at page 0: its image",
        "x=0, x=5, at character 65: it lies outside page 0",
        "page=0, page=1, 'it is on page 1, which the file does not list'"
    })
    void aFontThatDoesNotFitItsPagesIsRefusedAndLoadsOnceMended(String good, String bad, String message)
            throws IOException {
        Label label = new Label("kept", 20);
        String file = write(FONT.replace(good, bad), 0xffff0000);

        assertThatThrownBy(() -> label.initWithBMFont(file, "A"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("font.fnt", message);
        assertThat(label.getString()).isEqualTo("kept");
        label.initWithBMFont(write(FONT, 0xffff0000), "A");
        assertThat(label.getContentSize()).isEqualTo(new Size(10, 10));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anton_latin.fnt",
                "roboto/Roboto-Regular.fnt",
                "three-encodings/trebuchet-ms-text.fnt",
                "three-encodings/trebuchet-ms-xml.fnt",
                "three-encodings/trebuchet-ms-bin.fnt"
            })
    void fontsOfRealToolsDraw(String name) {
        Path fonts = SharedFiles.folder("formats/fonts");
        Screenshot empty = game.screenshot();

        Label label = Marks.put(
                scene,
                new LabelBMFont("AVX (1)", fonts.resolve(name).toAbsolutePath().toString()));

        assertThat(label.getContentSize().width()).isBetween(70f, 170f);
        assertThat(game.screenshot().image().getData())
                .isNotEqualTo(empty.image().getData());
    }

    private Label recorded(String text, TextHAlignment alignment, float x, float y) {
        Label label = new LabelBMFont(text, Recordings.asset("font.fnt"), 400, alignment);
        label.setPosition(x, y);
        scene.addChild(label);
        return label;
    }

    /** Writes a font whose page is all one colour. */
    private String write(String font, int argb) throws IOException {
        BufferedImage page = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 64; i++) {
            page.setRGB(i % 8, i / 8, argb);
        }
        ImageIO.write(
                page,
                "png",
                Files.createDirectories(folder.resolve("my pages"))
                        .resolve("one.png")
                        .toFile());
        return Files.writeString(folder.resolve("font.fnt"), font).toString();
    }
}
