package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.samples.hello.HelloWorldLauncher;
import dev.copra.window.probe.ProbeLauncher;
import dev.copra.window.probe.RefuserLauncher;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The life of a window, told by small games in it. */
class WindowTest {
    @RegisterExtension
    static final Desktop desktop = new Desktop();

    @TempDir
    Path home;

    @Test
    void opensCentredAtTheDesignSizeAndEndsWithTheStatusThatTheGameGives() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            XWindow window = desktop.window("Probe");
            assertThat(window.bounds()).isEqualTo(new Rectangle(480, 300, 320, 200));
            window.awaitPicture("the probe", probeAtScale(1));

            game.send("end with 7");
            assertThat(game.exitStatus()).isEqualTo(7);
            assertThat(String.join("\n", game.output())).matches("launch 1\nshutdown after \\d+");
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aLaunchThatReturnsFalseMakesNoWindow() throws Exception {
        try (GameProcess game = launch().start(RefuserLauncher.class)) {
            game.awaitLine("shutdown");
            // This lists hidden windows too.
            assertThat(desktop.run("xwininfo", "-root", "-tree"))
                    .contains("Openbox")
                    .doesNotContain("Refuser");
            game.send("go on");
            assertThat(game.exitStatus()).isOne();
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aGameThatStopsItsAnimationWhenMinimisedHearsOfTheRestoreAndGoesOn() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            XWindow window = desktop.window("Probe");
            for (int trip = 0; trip < 2; trip++) {
                window.iconify();
                game.awaitLine("background");
                window.activate();
                game.awaitLine("foreground");
                game.send("report ticks");
                game.awaitLine("tick ");
                window.awaitPicture("the restored probe", probeAtScale(1));
            }
            assertThat(game.output())
                    .filteredOn(line -> line.endsWith("ground"))
                    .containsExactly("background", "foreground", "background", "foreground");
            assertThat(game.output().get(game.output().lastIndexOf("foreground") + 1))
                    .as("the first frame after the restore")
                    .isEqualTo("tick 0.0");
        }
    }

    @Test
    void aMinimisedGameRunsWhatOtherThreadsPostKeepsItsSizeAndPlaysNoFrames() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            XWindow window = desktop.window("Probe");
            window.iconify();
            game.awaitLine("background");

            String frames = game.ask("count frames", "frames ");
            assertThat(game.ask("measure", "size ")).isEqualTo("320x200 at 1.0");
            assertThat(game.ask("count frames", "frames ")).isEqualTo(frames);
            assertThat(preferences())
                    .as("what going to the background saved")
                    .content()
                    .contains("\"runs\": 1");

            window.activate();
            game.awaitLine("foreground");
            window.awaitPicture("the probe after its icon", probeAtScale(1));
            assertThat(game.output())
                    .filteredOn(line -> line.startsWith("size"))
                    .containsOnly("size 320x200 at 1.0");
        }
    }

    @Test
    void aHeldKeyIsReleasedWhenAnotherWindowTakesTheFocus() throws Exception {
        try (GameProcess other = launch().start(HelloWorldLauncher.class);
                GameProcess game = launch().start(ProbeLauncher.class)) {
            XWindow hello = desktop.window("Hello, Copra");
            desktop.window("Probe").holding("w", () -> {
                game.awaitLine("down W");
                assertThat(game.ask("is W down", "W is down: ")).isEqualTo("true");
                hello.activate();
                game.awaitLine("up W");
                assertThat(game.ask("is W down", "W is down: ")).isEqualTo("false");
            });
            game.send("report ticks");
            game.awaitLine("tick ");
            assertThat(game.output()).doesNotContain("background").containsOnlyOnce("down W", "up W");

            hello.close();
            assertThat(other.exitStatus()).isZero();
        }
    }

    @Test
    void fullScreenFillsTheScreenAndLeavingItPutsTheWindowBack() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            XWindow window = desktop.window("Probe");
            Rectangle windowed = window.bounds();

            game.send("full screen");
            window.awaitBounds(new Rectangle(Desktop.WIDTH, Desktop.HEIGHT));
            window.awaitPicture("the probe in full screen", probeAtScale(4));
            window.click(400, 200);
            assertThat(game.awaitLine("tap ")).isEqualTo("100 150");

            game.send("windowed");
            window.awaitBounds(windowed);
            window.awaitPicture("the probe after full screen", probeAtScale(1));
            assertThat(game.output()).doesNotContain("background");
        }
    }

    @Test
    void anIntervalOfOneSecondGivesAboutOneTickASecond() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            game.send("slow down");
            game.send("report ticks");
            double[] seconds = Stream.generate(() -> game.awaitLine("tick "))
                    .limit(4)
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .sorted()
                    .toArray();
            // A late frame makes one dt longer and the next shorter, so the middle one speaks for them.
            assertThat(seconds[1]).as(Arrays.toString(seconds)).isCloseTo(1, within(0.4));
        }
    }

    @Test
    void anUncaughtErrorEndsTheGameWithAFailureAfterItsShutdownAndSave() throws Exception {
        try (GameProcess game = launch().start(ProbeLauncher.class)) {
            desktop.window("Probe");
            game.send("fail");
            assertThat(game.exitStatus()).isOne();
            assertThat(String.join("\n", game.output())).matches("launch 1\nshutdown after \\d+");
            assertThat(game.errors()).contains("uncaught error", "a bug in the game", "ProbeScene.tick");
            assertThat(preferences()).content().contains("\"runs\": 1", "\"shutDown\": true");
        }
    }

    @Test
    void theFlagsAlsoWorkInAWindow() throws Exception {
        try (GameProcess game = launch().with("-Dcopra.frames=5", "-Dcopra.size=640x400", "-Dcopra.screenshot=last.png")
                .start(ProbeLauncher.class)) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
            assertThat(game.output()).endsWith("shutdown after 5");
        }
        assertThat(Picture.read(home.resolve("last.png"))).matches(probeAtScale(2));
    }

    @Test
    void aDriverWithoutOpenGl33IsExplained() throws Exception {
        try (GameProcess game =
                launch().withVariable("MESA_GL_VERSION_OVERRIDE", "2.1").start(ProbeLauncher.class)) {
            assertThat(game.exitStatus()).isOne();
            assertThat(game.errors()).hasLineCount(1).contains("OpenGL 3.3 is not available", "graphics driver");
        }
    }

    static Predicate<Picture> probeAtScale(int scale) {
        return picture -> picture.width() == 320 * scale
                && picture.height() == 200 * scale
                && picture.isFilled(new Rectangle(0, 0, 320 * scale, 160 * scale), Picture.BLUE)
                && picture.isFilled(new Rectangle(0, 160 * scale, 40 * scale, 40 * scale), Picture.RED)
                && picture.isFilled(new Rectangle(40 * scale, 160 * scale, 280 * scale, 40 * scale), Picture.BLUE);
    }

    private Launch launch() {
        return new Launch(home).on(desktop);
    }

    private Path preferences() {
        return home.resolve(".local/share/probe/preferences.json");
    }
}
