package dev.copra.tests.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.asset.AssetException;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.text.Fonts;
import dev.copra.text.Label;
import dev.copra.text.LabelTTF;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;

@CopraTest
class FallbackTest {
    private final TestGame game;
    private final Scene scene;
    private final Fonts fonts;

    FallbackTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        fonts = game.director().getService(Fonts.class);
    }

    @Test
    void chineseArabicAndAccentsComeOutRightFromTheGamesChain() {
        fonts.setUsingSystemFonts(false);
        fonts.setFallbackFonts(List.of(dejaVu(), microHei()));
        Label label = Marks.put(scene, new Label("""
                Copra 游戏引擎，你好！
                مرحبا بالعالم (Copra 2) السَّلام
                Vie\u0323\u0302t Zoe\u0308 X\u0301 Привет שלום""", 32));
        label.setLineSpacing(12);

        game.screenshot().assertMatches(Path.of("src/test/screenshots/text/scripts.png"), 8, 50);
    }

    @Test
    void withNoChainTheSystemsFontsAreUsed() {
        dejaVu();
        microHei();

        assertThat(new Label("游戏", 100).getContentSize().width()).isCloseTo(200, within(2f));
        assertThat(new Label("سلام", 100).getCaretRect(1).x())
                .as("joined, and so narrower than the four letters apart")
                .isLessThan(
                        new Label("س\u200cل\u200cا\u200cم", 100).getCaretRect(2).x());
    }

    @Test
    void pastedTextShowsAsItReads() {
        Label label = Marks.put(scene, new Label("Zoë AV", 40));
        Screenshot clean = game.screenshot();

        label.setString("\ufeffZoe\u0308\u200d \ufe0fAV\f");

        game.screenshot().assertMatches(clean, 0);
    }

    @Test
    @ResourceLock(Resources.SYSTEM_ERR)
    void charactersThatNoFontHasShowAsBoxesWithOneWarning() {
        fonts.setUsingSystemFonts(false);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream usual = System.err;
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        try {
            Marks.put(scene, new Label("擎", 100)).setString("引擎");
        } finally {
            System.setErr(usual);
        }

        assertThat(log.toString(StandardCharsets.UTF_8))
                .containsOnlyOnce("U+64CE")
                .doesNotContain("U+5F15");
        Marks boxes = Marks.of(game.screenshot(), Marks.WHITE);
        assertThat(boxes.right() - boxes.left()).isGreaterThan(80);
    }

    @Test
    void aFamilyIsFoundByNameAndAnUnknownOneGivesTheDefault() {
        dejaVu();
        Label label = Marks.put(scene, new Label("office", dejaVu(), 40));
        Screenshot fromFile = game.screenshot();
        label.initWithString("office", 40);
        Screenshot usual = game.screenshot();
        label.removeFromParent();

        Label named = Marks.put(scene, new LabelTTF("office", "No Such Family", 40));
        game.screenshot().assertMatches(usual, 0);
        named.setFontName("DejaVu Sans");
        game.screenshot().assertMatches(fromFile, 0);
    }

    @Test
    void aCaretCanStandInsideALigature() {
        Label label = new Label("fi", dejaVu(), 100);

        assertThat(label.getCaretRect(1).x())
                .isPositive()
                .isEqualTo(label.getCaretRect(2).x() / 2);
    }

    @Test
    void aMissingFallbackFileIsNamedAndChangesNothing() {
        fonts.setFallbackFonts(List.of("No Such Family"));

        assertThatThrownBy(() -> fonts.setFallbackFonts(List.of("lost.ttf")))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("lost.ttf");
        assertThat(fonts.getFallbackFonts()).containsExactly("No Such Family");
    }

    private static String dejaVu() {
        return require("dejavu/DejaVuSans.ttf", "fonts-dejavu-core");
    }

    private static String microHei() {
        return require("wqy/wqy-microhei.ttc", "fonts-wqy-microhei");
    }

    private static String require(String name, String debianPackage) {
        Path file = Path.of("/usr/share/fonts/truetype", name);
        if ("true".equals(System.getenv("CI"))) {
            assertThat(file).as(debianPackage).exists();
        }
        assumeTrue(Files.exists(file), debianPackage + " is not installed");
        return file.toString();
    }
}
