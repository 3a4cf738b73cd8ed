package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.text.Label;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ViewTest {
    private static final Image BACKDROP = Art.quarters(960, 640);

    private final TestGame game;
    private final Scene scene;

    ViewTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @ParameterizedTest
    @CsvSource({
        "EXACT_FIT, 1, 0, 0, 1280, 720",
        "NO_BORDER, 1, 0, -66.67, 1280, 853.33",
        "FIXED_HEIGHT, 1, -0.125, 0, 1080, 720",
        "FIXED_WIDTH, 1, 0, 0, 1280, 853.33",
        "SHOW_ALL, 1, 100, 0, 1080, 720",
        "SHOW_ALL, 2, 200, 0, 2160, 1440"
    })
    void eachPolicyPutsTheDesignWhereItShould(
            ResolutionPolicy policy, int pixelRatio, double left, double bottom, double width, double height) {
        game.director().getOpenGLView().setDesignResolutionSize(960, 640, policy);
        Art.put(scene, BACKDROP, 0, 0);

        game.resize(1280, 720, pixelRatio);

        new Painting().add(BACKDROP, left, bottom, width, height).assertIsAwayFromEdges(game.screenshot());
    }

    @ParameterizedTest
    @CsvSource({"600, 320, 1, 60, 0", "480, 400, 1, 0, 40", "600, 320, 2, 120, 0"})
    void theBarsStayBlackWhateverTheClearColorAndTheScene(int width, int height, int pixelRatio, int left, int bottom) {
        game.director().setClearColor(Color4B.BLUE);
        Art.put(scene, new LayerColor(Color4B.RED, 1000, 1000), -900, -900);

        game.resize(width, height, pixelRatio);

        new Painting()
                .add(Art.solid(1, 1, Art.BLUE), left, bottom, 480 * pixelRatio, 320 * pixelRatio)
                .add(Art.solid(1, 1, Art.RED), left, bottom, 100 * pixelRatio, 100 * pixelRatio)
                .assertIsExactly(game.screenshot());
    }

    @Test
    void aMinimisedWindowsZeroSizeChangesNothing() {
        fill();
        Screenshot before = game.screenshot();

        GameDriver.current().call(hosted -> hosted.resize(0, 0, 0, 0));
        game.step();
        assertThat(game.director().getOpenGLView().getFrameSize()).isEqualTo(new Size(480, 320));
        game.resize(480, 320);

        game.screenshot().assertMatches(before, 0);
    }

    @Test
    void allDrawsAsBeforeEachTimeTheContextIsLost(@TempDir Path folder) throws IOException {
        fill();
        Art.put(scene, new Sprite(Art.save(Art.quarters(40, 40), folder.resolve("flag.png"))), 300, 10);
        Screenshot before = game.screenshot();
        assertThat(before.colorAt(305, 15)).isEqualTo(Color4B.BLUE);

        for (int loss = 0; loss < 2; loss++) {
            GameDriver.current().graphics().remakeContext();
            game.step();
            game.screenshot().assertMatches(before, 0);
        }
    }

    @Test
    void theStatsLieAboveEverythingInTheVisibleCornerUntilTurnedOff() {
        game.director().getOpenGLView().setDesignResolutionSize(480, 480, ResolutionPolicy.NO_BORDER);
        Art.put(scene, new LayerColor(Color4B.BLUE), 0, 0).setGlobalZOrder(1000);
        Screenshot plain = game.screenshot();

        game.director().setDisplayStats(true);
        game.advance(1);
        Screenshot shot = game.screenshot();
        Painting.assertNear(shot.pixel(1, 318), 0, 0, 95);
        assertThat(IntStream.range(0, 100 * 60)
                        .filter(i -> shot.pixel(i % 100, 319 - i / 100).r() > 128)
                        .count())
                .as("pixels of white text")
                .isBetween(200L, 2000L);
        assertThat(shot.pixel(240, 160)).isEqualTo(Color4B.BLUE);

        game.director().setDisplayStats(false);
        game.screenshot().assertMatches(plain, 0);
    }

    private void fill() {
        Texture2D mipmapped = new Texture2D(Art.quarters(256, 256));
        mipmapped.generateMipmap();
        Art.put(scene, mipmapped, 10, 10).setScale(0.3f);
        Art.put(scene, Art.quarters(40, 40), 100, 50).setRotation(20);
        Art.put(scene, new LayerColor(new Color4B(0, 255, 0, 100), 200, 30), 0, 30);
        Art.put(scene, new Label("Score 120", 30), 100, 200);
    }
}
