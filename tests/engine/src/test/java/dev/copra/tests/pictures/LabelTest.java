package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import dev.copra.text.TextHAlignment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class LabelTest {
    private final TestGame game;
    private final Scene scene;

    LabelTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void inkLiesUprightInsideTheLabelsBoxAroundItsPosition() {
        Label label = new Label("TTT", 60);
        label.setPosition(240, 160);
        scene.addChild(label);

        Screenshot shot = game.screenshot();
        Ink ink = Ink.of(shot);
        assertThat((ink.left() + ink.right()) / 2.0).isCloseTo(240, within(2.0));
        assertThat((ink.bottom() + ink.top()) / 2.0).isCloseTo(160, within(6.0));
        assertThat(ink.height()).as("the height of capitals").isBetween(38, 46);
        assertThat(label.getContentSize().width() - ink.width()).isBetween(0f, 12f);
        assertThat(Ink.inRows(shot, ink.bottom(), ink.bottom() + 5).width())
                .as("the width of the stems, against that of the bars")
                .isLessThan(ink.width() - 20);
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 0", "CENTER, 0.5", "RIGHT, 1"})
    void aShortLineTakesItsShareOfTheSpareWidthOnItsLeft(TextHAlignment alignment, double share) {
        Label label = Art.put(scene, new Label("HHHHHH\nH", 40), 20, 0);
        label.setHorizontalAlignment(alignment);

        int middle = Math.round(label.getContentSize().height() / 2);
        Ink upper = Ink.inRows(game.screenshot(), middle, 320);
        Ink lower = Ink.inRows(game.screenshot(), 0, middle);
        assertThat(upper.width()).isGreaterThan(5 * lower.width());
        assertThat((double) lower.left() - upper.left())
                .isCloseTo(share * (upper.width() - lower.width()), within(1.0));
    }

    @Test
    void wrappedTextLooksAsIfBrokenByHand() {
        Label label = Art.put(scene, new Label("wrap these\nwords here", 30), 20, 20);
        Screenshot byHand = game.screenshot();
        float width = label.getContentSize().width();

        label.setString("wrap these words here");
        assertThat(Ink.of(game.screenshot()).width())
                .isGreaterThan(Ink.of(byHand).width() * 3 / 2);
        label.setMaxLineWidth(width + 10);

        game.screenshot().assertMatches(byHand, 0);
    }

    @Test
    void shorterTextLeavesNothingOfTheLonger() {
        Label label = Art.put(scene, new Label("7", 20), 20, 20);
        Screenshot seven = game.screenshot();
        label.setString("a much longer text than that");
        game.screenshot();

        label.setString("7");
        game.screenshot().assertMatches(seven, 0);
        label.setString("");
        new Painting().assertIsExactly(game.screenshot());
    }

    @Test
    void theTextColorIsMultipliedByTheNodes() {
        Label label = Art.put(scene, new Label("I", 200), 20, 20);
        Ink stem = Ink.of(game.screenshot());

        label.setTextColor(new Color4B(250, 100, 50, 255));
        label.setColor(Color3B.YELLOW);
        label.setOpacity(102);

        Color4B shown = game.screenshot().colorAt((stem.left() + stem.right()) / 2f, stem.bottom() + 60);
        Painting.assertNear(shown, 100, 40, 0);
    }

    @Test
    void afterAResizeTextIsAsSharpAsIfMadeForThatSize() {
        Art.put(scene, new Label("Sharp 123", 20), 10, 10);
        game.screenshot();
        game.resize(1440, 960);
        Screenshot enlarged = game.screenshot();
        scene.removeAllChildren();

        game.director().getOpenGLView().setDesignResolutionSize(1440, 960, ResolutionPolicy.SHOW_ALL);
        Label large = Art.put(scene, new Label("Sharp 123", 60), 30, 30);
        large.setPositionY(
                30 + Ink.of(enlarged).top() - Ink.of(game.screenshot()).top());

        assertThat(large.getPositionY()).isCloseTo(30, within(6f));
        game.screenshot().assertMatches(enlarged, 2);
    }

    @Test
    void aPointAtACaretGivesItsIndex() {
        Label label = new Label("00\n000", 100);

        assertThat(label.getCaretRect(5).x()).isCloseTo(118, within(0.01f));
        for (int index = 0; index <= 6; index++) {
            Rect caret = label.getCaretRect(index);
            assertThat(label.getCaretIndex(new Vec2(caret.x() + 9, caret.y() + 50)))
                    .isEqualTo(index);
        }
    }

    @Test
    void aFontComesFromItsFile(@TempDir Path folder) throws IOException {
        Label label = Art.put(scene, new Label("HH", 40), 20, 100);
        Ink usual = Ink.of(game.screenshot());

        label.setFontName(Files.write(folder.resolve("Large.ttf"), defaultFontWithHalfTheEm())
                .toString());

        Ink large = Ink.of(game.screenshot());
        assertThat(large.width()).isCloseTo(2 * usual.width(), within(3));
        assertThat(large.height()).isCloseTo(2 * usual.height(), within(3));
    }

    private static byte[] defaultFontWithHalfTheEm() throws IOException {
        try (InputStream in = Label.class.getResourceAsStream("CopraSans.ttf")) {
            byte[] file = in.readAllBytes();
            ByteBuffer font = ByteBuffer.wrap(file);
            int headEntry = new String(file, StandardCharsets.ISO_8859_1).indexOf("head");
            int unitsPerEm = font.getInt(headEntry + 8) + 18;
            font.putShort(unitsPerEm, (short) (font.getShort(unitsPerEm) / 2));
            return file;
        }
    }
}
