package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.testing.internal.TestGraphics;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest(Coins.class)
class ScreenshotTest {
    @TempDir
    Path folder;

    @Test
    void pixelsCountFromTheTopAndPointsFromTheBottom(TestGame game) {
        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.width(), shot.height())).containsExactly(200, 100);
        assertThat(List.of(
                        shot.pixel(146, 71), shot.pixel(153, 78), shot.colorAt(146, 21), shot.colorAt(153.9f, 28.9f)))
                .containsOnly(Color4B.RED);
        assertThat(List.of(shot.pixel(145, 71), shot.pixel(153, 79), shot.colorAt(150, 29), shot.colorAt(0, 0)))
                .containsOnly(Color4B.BLACK);
        assertThatThrownBy(() -> shot.colorAt(200, 0)).hasMessageContaining("off the screen");
    }

    @Test
    void followsTheFrameAndItsPixelRatio(TestGame game) {
        Screenshot before = game.screenshot();
        game.resize(300, 100, 2);
        Screenshot wide = game.screenshot();
        assertThat(List.of(wide.width(), wide.height())).containsExactly(600, 200);
        assertThat(List.of(wide.pixel(400, 150), wide.colorAt(150, 25), before.colorAt(150, 25)))
                .containsOnly(Color4B.RED);

        game.director().getOpenGLView().setFrameSize(400, 200);
        assertThat(game.screenshot().pixel(600, 300)).isEqualTo(Color4B.RED);
        assertThatThrownBy(() -> game.resize(5000, 10, 2)).hasMessageContaining("8192");
    }

    @Test
    void matchesWhatItSavedAndWhatItShowsAfterARestart(TestGame game) {
        Path reference = folder.resolve("new/table.png");
        Screenshot first = game.screenshot();
        first.save(reference);
        game.restart();
        game.screenshot().assertMatches(reference, 0);
        game.screenshot().assertMatches(first, 0);
        game.find("coin").setVisible(false);
        assertThatThrownBy(() -> game.screenshot().assertMatches(reference)).hasMessageContaining("64 of 20000");
        assertThatThrownBy(() -> game.screenshot().assertMatches(first, 0)).hasMessageContaining("expected: ");
    }

    @Test
    void twoGamesOnOneThreadKeepTheirOwnPictures(TestGame game) {
        game.screenshot();
        try (TestGame other = TestGame.builder().size(16, 16).open()) {
            other.show(new Scene()).addChild(new LayerColor(Color4B.BLUE));
            assertThat(other.screenshot().pixel(0, 0)).isEqualTo(Color4B.BLUE);
            assertThat(game.screenshot().colorAt(150, 25)).isEqualTo(Color4B.RED);
            assertThat(other.screenshot().pixel(15, 15)).isEqualTo(Color4B.BLUE);
        }
        assertThat(game.screenshot().colorAt(150, 25)).isEqualTo(Color4B.RED);
    }

    @Test
    void aGameFollowsItsTestToAnotherThreadAndBack(TestGame game) {
        Screenshot here = game.screenshot();
        CompletableFuture.supplyAsync(game::screenshot).join().assertMatches(here, 0);
        game.screenshot().assertMatches(here, 0);
    }

    @Test
    void glCallsCanBeCountedAndTheContextLost(TestGame game) {
        Screenshot before = game.screenshot();
        TestGraphics graphics = GameDriver.current().graphics();
        GlCounter gl = graphics.count();
        game.step();
        gl.reset();
        game.step(3);
        assertThat(gl.drawCalls()).isEqualTo(3);
        assertThat(gl.bufferBytes() + gl.textureBytes()).isZero();

        graphics.remakeContext();
        game.screenshot().assertMatches(before, 0);
        assertThat(gl.bufferBytes()).isPositive();
        assertThat(gl.textureBytes()).isGreaterThanOrEqualTo(8 * 8 * 4);
    }
}
