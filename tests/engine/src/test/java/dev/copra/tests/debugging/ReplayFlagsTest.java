package dev.copra.tests.debugging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recording and replaying through a launcher's flags, on the real clock and with loads that race the frames. */
class ReplayFlagsTest {
    private final List<String> diary = new ArrayList<>();

    @TempDir
    Path folder;

    /** A headless run draws, so it is skipped wherever a screenshot is. */
    @BeforeAll
    static void needsOpenGl() {
        try (TestGame game = TestGame.open()) {
            game.screenshot();
        }
    }

    @Test
    void aPacedRunRepeatsOffScreenAndInATest() throws IOException {
        Path file = folder.resolve("run.replay");
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Files.writeString(saves.resolve("preferences.json"), "{\"version\": 1, \"values\": {\"runs\": 41}}");
        assertThat(run(this::race, "record", file, "data", saves, "screenshot", folder.resolve("a.png")))
                .isEqualTo(3);
        List<String> recorded = List.copyOf(diary);
        assertThat(recorded).first().asString().startsWith("0 launch 41");

        assertThat(run(this::race, "replay", file, "screenshot", folder.resolve("b.png")))
                .isEqualTo(3);
        assertThat(diary).isEqualTo(recorded);
        assertThat(folder.resolve("b.png")).hasSameBinaryContentAs(folder.resolve("a.png"));

        try (TestGame game = TestGame.builder()
                .delegate(() -> new Witness(diary, this::race))
                .open()) {
            assertThat(game.replay(file).isFaithful()).isTrue();
            assertThat(game.hasEnded()).isTrue();
            assertThat(diary).isEqualTo(recorded);
        }
    }

    @Test
    void aReplayEndsWithItsRecordingOrAfterSoManyFrames() throws IOException {
        List<String> whole = Files.readAllLines(ReplayTest.FORMAT_1.resolveSibling("format-1.diary.txt"));

        assertThat(run(director -> {}, "replay", ReplayTest.FORMAT_1, "debug", true))
                .isZero();
        assertThat(diary).isEqualTo(whole);
        assertThat(run(director -> {}, "replay", ReplayTest.FORMAT_1, "frames", 3))
                .isZero();
        assertThat(diary)
                .isEqualTo(
                        whole.stream().filter(line -> line.matches("[012] .*")).toList());
    }

    @Test
    void flagsThatContradictAReplayStopTheLaunch() {
        assertThat(run(director -> {}, "replay", ReplayTest.FORMAT_1, "data", folder))
                .isOne();
        assertThat(run(director -> {}, "replay", ReplayTest.FORMAT_1, "size", "9x9"))
                .isOne();
        assertThat(run(director -> {}, "replay", ReplayTest.FORMAT_1, "record", folder.resolve("b")))
                .isOne();
        assertThat(diary).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFlagOpensTheOverlayOrTurnsItOff() {
        List<Boolean> states = new ArrayList<>();
        Consumer<Director> look = director -> states.addAll(List.of(
                director.getDebugOverlay().isEnabled(),
                director.getDebugOverlay().isOpen()));

        run(look, "frames", 2);
        run(look, "frames", 2, "debug", true);
        run(look, "frames", 2, "debug", false);

        assertThat(states).containsExactly(true, false, true, true, false, false);
    }

    private void race(Director director) {
        long frame = director.getTotalFrames();
        director.setAnimationInterval(0.001);
        director.runOnGameThread(() -> diary.add("posted in " + frame));
        director.getTextureCache().removeAllTextures();
        director.getAssetLoader()
                .preload("dot.png")
                .onComplete(() -> diary.add("asked in " + frame + ", loaded in " + director.getTotalFrames()));
        if (frame == 1) {
            SimpleAudioEngine.getInstance().playEffect("blip.wav", false, 2);
        }
        diary.add("sounding " + SimpleAudioEngine.getInstance().isEffectPlaying(1));
        if (frame == 130) {
            director.end(3);
        }
    }

    private int run(Consumer<Director> eachFrame, Object... namesAndValues) {
        Map<String, String> flags = new HashMap<>(Map.of("copra.headless", "true"));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            flags.put("copra." + namesAndValues[i], namesAndValues[i + 1].toString());
        }
        return new Application(new Witness(diary, eachFrame)).run(flags::get);
    }
}
