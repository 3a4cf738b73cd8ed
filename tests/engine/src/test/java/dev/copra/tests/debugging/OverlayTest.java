package dev.copra.tests.debugging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.copra.annotations.Key;
import dev.copra.app.DebugOverlay;
import dev.copra.math.Color4B;
import dev.copra.platform.MouseButton;
import dev.copra.render.internal.Renderer;
import dev.copra.scene.LayerColor;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The frame is 480 by 320, so the panel covers what lies right of 224. */
class OverlayTest {
    private static final Color4B CHOSEN = new Color4B(255, 196, 64, 255);

    private final List<String> diary = new ArrayList<>();
    private final TestGame game =
            TestGame.builder().delegate(() -> new Witness(diary)).open();

    @AfterEach
    void close() {
        game.close();
    }

    @Test
    void usingAllOfItLeavesTheGameAndItsRecordingAsTheyWouldBe(@TempDir Path folder) throws IOException {
        List<List<String>> diaries = new ArrayList<>();
        List<List<String>> recordings = new ArrayList<>();
        for (boolean looking : new boolean[] {false, true}) {
            Path file = folder.resolve("looking-" + looking);
            game.startRecording(file);
            GameDriver.current().graphics().start();
            game.hit(Key.S);
            game.step(2);
            if (looking) {
                game.hit(Key.F12, Key.F7, Key.F8);
                game.tap(game.find("box"));
                game.touch(400, 100).moveTo(100, 150).lift();
                game.hit(Key.F8);
            }
            game.mouse().moveTo(50, 50).click(MouseButton.LEFT);
            game.hit(Key.L);
            game.step(70);
            if (looking) {
                game.hit(Key.F12);
            }
            game.step(2);
            // The second run finds the saves of the first.
            diaries.add(diary.stream().skip(1).toList());
            recordings.add(Files.readAllLines(file).stream().skip(1).toList());
        }

        assertThat(diaries.get(1)).isEqualTo(diaries.get(0)).anyMatch(line -> line.contains("touch"));
        assertThat(recordings.get(1)).isEqualTo(recordings.get(0));
    }

    @Test
    void aPauseHoldsTheGameAndAStepPlaysOneFrameOfItsInterval(@TempDir Path folder) {
        game.startRecording(folder.resolve("paused"));
        game.hit(Key.P, Key.F12, Key.F9);
        game.advance(5);
        assertThat(game.director().getTotalFrames()).isOne();
        assertThat(diary).noneMatch(line -> line.contains("posted"));

        game.hit(Key.F10);
        game.step(5, 1);
        assertThat(game.director().getTotalFrames()).isEqualTo(2);
        assertThat(game.director().getDeltaTime()).isEqualTo(1 / 60f, within(1e-6f));

        game.hit(Key.F12);
        game.step(1, 0.02);
        assertThat(game.director().getDeltaTime()).isEqualTo(0.02f);

        List<String> recorded = List.copyOf(diary);
        assertThat(game.replay(folder.resolve("paused")).frames()).isEqualTo(3);
        assertThat(diary).isEqualTo(recorded);
    }

    @Test
    void theGameGetsTheReleaseOfWhatItGotThePressOf() {
        game.press(Key.F9);
        game.mouse().moveTo(400, 20).press(MouseButton.LEFT);
        game.hit(Key.F12);
        game.release(Key.F9);
        game.mouse().release(MouseButton.LEFT);
        assertThat(diary).contains("1 up F9", "1 unclick LEFT");

        diary.clear();
        game.press(Key.F7);
        game.mouse().press(MouseButton.LEFT).scroll(0, 1);
        game.hit(Key.F12);
        game.release(Key.F7);
        game.mouse().release(MouseButton.LEFT);
        assertThat(diary).isEmpty();
    }

    @Test
    void aGameCanGiveItAnotherKeyOrTurnItOff() {
        DebugOverlay overlay = game.director().getDebugOverlay();
        overlay.setKey(Key.GRAVE);
        game.hit(Key.F12, Key.GRAVE);
        assertThat(overlay.isOpen()).isTrue();

        overlay.setEnabled(false);
        game.hit(Key.GRAVE);
        overlay.setOpen(true);

        assertThat(overlay.isOpen()).isFalse();
        assertThat(diary).filteredOn(line -> line.contains("down")).containsExactly("1 down F12", "1 down GRAVE");
    }

    @Test
    void pickingChoosesTheSmallestNodeAndThenTheNextLarger() {
        Scene scene = game.show(new Scene());
        LayerColor small = new LayerColor(Color4B.BLUE, 20, 20);
        small.setPosition(50, 50);
        scene.addChild(small);
        LayerColor large = new LayerColor(new Color4B(0, 0, 0, 0), 100, 100);
        large.setPosition(20, 20);
        scene.addChild(large);
        game.hit(Key.F12, Key.F8);

        game.tap(60, 60);
        assertThat(List.of(isMarkedAt(50, 60), isMarkedAt(20, 60))).containsExactly(true, false);
        game.tap(60, 60);
        assertThat(List.of(isMarkedAt(50, 60), isMarkedAt(20, 60))).containsExactly(false, true);
        large.removeFromParent();
        assertThat(isMarkedAt(20, 60)).isFalse();

        // The second row of the tree, which is the scene's first child.
        game.tap(350, 320 - 204);
        assertThat(isMarkedAt(50, 60)).isTrue();
    }

    @Test
    void boundsFollowTheDesignIntoTheFrame() {
        LayerColor box = new LayerColor(Color4B.BLACK, 20, 20);
        box.setPosition(50, 50);
        game.show(new Scene()).addChild(box);
        game.resize(1200, 640, 2);
        game.hit(Key.F12);
        assertThat(game.screenshot().colorAt(50, 60)).isEqualTo(Color4B.BLACK);

        game.hit(Key.F7);

        assertThat(game.screenshot().colorAt(50, 60).b()).isGreaterThan(100);
        assertThat(game.screenshot().colorAt(60, 60)).isEqualTo(Color4B.BLACK);
    }

    @Test
    void itsFiguresAreTheGamesAlone() {
        game.show(new Scene()).addChild(new LayerColor(Color4B.RED, 9, 9));
        game.screenshot();
        game.step(2);
        Renderer renderer = game.director().getService(Renderer.class);
        long page = 2048 * 2048 * 4;
        assertThat(renderer.textureBytes()).isEqualTo(page);

        game.hit(Key.F12, Key.F7);
        game.step(2);
        assertThat(List.of(renderer.drawCalls(), renderer.quads())).containsExactly(1, 1);
        assertThat(renderer.textureBytes()).isEqualTo(page);
        assertThat(game.director().captureScreen().getPixel(470, 10)).isEqualTo(Color4B.BLACK.toRgba());

        new RenderTexture(100, 50).clear(Color4B.RED);
        assertThat(renderer.textureBytes()).isEqualTo(page + 100 * 50 * (4 + 4));
    }

    @Test
    void itOutlastsALostContextAndShowsOverAStoppedGame() {
        game.director().stopAnimation();
        Screenshot without = game.screenshot();
        game.hit(Key.F12);
        Screenshot with = game.screenshot();
        assertThat(with.pixel(240, 10)).isNotEqualTo(without.pixel(240, 10));

        GameDriver.current().graphics().remakeContext();
        game.step();
        game.screenshot().assertMatches(with, 0);

        game.hit(Key.F12);
        game.screenshot().assertMatches(without, 0);
    }

    @Test
    void closedAgainItKeepsNoGlObjectAndAFrameAllocatesNothingEvenWhenRecorded(@TempDir Path folder) {
        game.startRecording(folder.resolve("steady"));
        game.show(new Scene());
        GlCounter gl = GameDriver.current().graphics().count();
        game.step(10);
        gl.reset();
        game.hit(Key.F12);
        game.step(3);
        game.hit(Key.F12);
        for (String object : List.of("Texture", "Buffer", "VertexArray")) {
            assertThat(gl.calls("delete" + object)).as(object).isPositive().isEqualTo(gl.calls("gen" + object));
        }
        assertThat(gl.calls("deleteProgram")).isEqualTo(gl.calls("createProgram"));

        GameDriver.current().graphics().wrap(plain -> plain);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The least of several runs, since the JVM allocates now and then, and so does a recording's check.
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 8; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(20);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private boolean isMarkedAt(float x, float y) {
        Color4B color = game.screenshot().colorAt(x, y);
        return color.r() > CHOSEN.r() - 40 && color.g() > CHOSEN.g() - 40;
    }
}
