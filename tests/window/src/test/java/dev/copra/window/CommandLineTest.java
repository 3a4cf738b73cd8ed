package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.DesktopHost;
import dev.copra.window.probe.ProbeLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A launcher's flags and messages, on a machine with no display. */
class CommandLineTest {
    private static final String HEADLESS = "-Dcopra.headless=true";

    @TempDir
    Path home;

    @Test
    void aHeadlessRunPlaysItsFramesAndWritesTheLastAtItsSize() throws Exception {
        Machine.requireGl();
        assertThat(run(HEADLESS, "-Dcopra.frames=12", "-Dcopra.size=960x600", "-Dcopra.screenshot=new/last.png"))
                .containsExactly("launch 1", "shutdown after 12");
        assertThat(Picture.read(home.resolve("new/last.png"))).matches(WindowTest.probeAtScale(3));
    }

    @Test
    void headlessRunsKeepSavesOnlyInAFolderThatIsNamed() throws Exception {
        Machine.requireGl();
        assertThat(run(HEADLESS, "-Dcopra.frames=1", "-Dcopra.data=my saves")).startsWith("launch 1");
        assertThat(run(HEADLESS, "-Dcopra.frames=1")).startsWith("launch 1");
        assertThat(run(HEADLESS, "-Dcopra.frames=1", "-Dcopra.data=my saves")).startsWith("launch 2");
        assertThat(home.resolve("my saves/preferences.json")).exists();
        assertThat(home.resolve(".local")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "-Dcopra.headless=yes, true or false",
        "-Dcopra.frames=0, a whole number",
        "-Dcopra.frames=ten, a whole number",
        "-Dcopra.size=800, like 1280x720",
        "-Dcopra.size=0x600, like 1280x720",
        "-Dcopra.size=99999x600, from 1 to 8192",
        "-Dcopra.screenshot=, a path",
        "-Dcopra.screenshot=file/last.png, a folder that you can write to",
        "-Dcopra.data=file, give a folder"
    })
    void aBadFlagIsNamedWithItsMendBeforeTheGameLaunches(String flag, String mend) throws Exception {
        Files.writeString(home.resolve("file"), "kept");
        try (GameProcess game = new Launch(home).with(flag).start(ProbeLauncher.class)) {
            assertRefused(game, flag.substring(0, flag.indexOf('=')), mend);
            assertThat(game.output()).isEmpty();
        }
        assertThat(home.resolve("file")).hasContent("kept");
    }

    @Test
    void withNoDisplayTheMessageSaysHowToRunOffScreen() throws Exception {
        try (GameProcess game = new Launch(home).start(ProbeLauncher.class)) {
            assertRefused(game, "There is no display", HEADLESS);
            assertThat(game.output()).containsExactly("launch 1", "shutdown after 0");
        }
    }

    @Test
    void withNoGlTheMessageSaysWhatToInstall() throws Exception {
        try (GameProcess game = new Launch(home)
                .with(HEADLESS)
                .withVariable("__EGL_VENDOR_LIBRARY_FILENAMES", home + "/no-driver.json")
                .start(ProbeLauncher.class)) {
            assertRefused(game, "OpenGL 3.3 is not available", "libegl1");
        }
    }

    @Test
    void aMissingHostIsNamed() throws Exception {
        try (GameProcess game =
                new Launch(home).withoutTheJarOf(DesktopHost.class).start(ProbeLauncher.class)) {
            assertRefused(game, "No host", "dev.copra:copra-desktop");
            assertThat(game.output()).isEmpty();
        }
    }

    private List<String> run(String... flags) throws IOException {
        try (GameProcess game = new Launch(home).with(flags).start(ProbeLauncher.class)) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
            assertThat(game.errors()).isEmpty();
            return game.output();
        }
    }

    private static void assertRefused(GameProcess game, String... words) throws IOException {
        assertThat(game.exitStatus()).isOne();
        assertThat(game.errors()).hasLineCount(1).startsWith("copra: error: ").contains(words);
    }
}
