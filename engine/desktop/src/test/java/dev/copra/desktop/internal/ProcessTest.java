package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a game's process starts and ends on a machine without a display. */
@EnabledOnOs(OS.LINUX)
class ProcessTest {
    private static final String HEADLESS = "-Dcopra.headless=true";

    @TempDir
    Path home;

    @Test
    void withoutADisplayOneLineSaysHowToRunOffScreen() throws Exception {
        try (Probe game = new Probe(home, Map.of())) {
            assertThat(game.exitStatus()).isOne();
            assertThat(game.errors()).hasLineCount(1).contains("There is no display", "DISPLAY", HEADLESS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dorg.lwjgl.egl.libname=libMissing.so", "-Dno.driver"})
    void withoutGlOneLineSaysWhatToInstall(String flag) throws Exception {
        Map<String, String> noDriver = Map.of("__EGL_VENDOR_LIBRARY_FILENAMES", home + "/none.json");
        try (Probe game = new Probe(home, noDriver, HEADLESS, flag)) {
            assertThat(game.exitStatus()).isOne();
            assertThat(game.errors()).hasLineCount(1).contains("OpenGL 3.3 is not available", "EGL", "libegl1");
        }
    }

    @Test
    void sigtermLetsAWaitingGameShutDown() throws Exception {
        Machine.requireGl();
        try (Probe game = new Probe(home, Map.of(), HEADLESS, "slow")) {
            Path saves = Path.of(game.await("saves "));
            game.await("frame");
            game.terminate();
            assertThat(game.exitStatus()).isEqualTo(143);
            assertThat(game.heard).endsWith("shutdown");
            assertThat(game.errors()).isEmpty();
            assertThat(saves).doesNotExist();
        }
    }

    @Test
    void systemExitFromGameCodeIsNotHeldUp() throws Exception {
        try (Probe game = new Probe(home, Map.of(), HEADLESS, "exit")) {
            Path saves = Path.of(game.await("saves "));
            assertThat(game.exitStatus()).isEqualTo(7);
            assertThat(game.errors()).hasLineCount(1).contains("System.exit", "Director.end()");
            assertThat(saves).doesNotExist();
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() throws Exception {
        Machine.requireGl();
        try (Probe game = new Probe(home, Map.of(), HEADLESS, "measure")) {
            assertThat(game.await("bytes a frame ")).isEqualTo("0");
        }
    }

    @Test
    void foldersMayHaveAnyName() throws Exception {
        Machine.requireGl();
        // The name goes through a file and a shell, so that this JVM's own locale cannot spoil it.
        Path script = Files.writeString(home.resolve("play.sh"), """
                set -e
                folder="$PWD/Zoë 游戏"
                mkdir "$folder"
                trap 'rm -r "$folder"' EXIT
                cd "$folder"
                LC_ALL=C.UTF-8 "$1/bin/java" --enable-native-access=ALL-UNNAMED -cp "$2" \\
                    -Duser.home="$folder" -Djava.io.tmpdir="$folder" -Dcopra.headless=true -Dcopra.frames=1 \\
                    -Dcopra.screenshot="$folder/游戏.png" "$3" < /dev/null
                test -s 游戏.png
                find . -name 'liblwjgl*.so'
                """);
        Process run = new ProcessBuilder(
                        "sh",
                        script.toString(),
                        System.getProperty("java.home"),
                        System.getProperty("java.class.path"),
                        ProbeGame.class.getName())
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Zoë 游戏/copra-saves-", "shutdown", "liblwjgl_stb.so");
        assertThat(run.waitFor()).isZero();
    }
}
