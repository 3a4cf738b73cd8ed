package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a real process ends. */
class ExitStatusTest {
    /** Ends in the way that its first argument names. */
    static final class Ending implements ApplicationDelegate {
        private final String how;

        private Ending(String how) {
            this.how = how;
        }

        public static void main(String[] arguments) {
            System.exit(new Application(new Ending(arguments[0])).run());
        }

        @Override
        public boolean applicationDidFinishLaunching() {
            Director director = Director.getInstance();
            director.getPreferences().setStringForKey("ending", how);
            Scene scene = new Scene();
            scene.setOnCleanupCallback(() -> System.out.print("cleanup "));
            scene.scheduleUpdate(dt -> {
                if (how.equals("throw")) {
                    throw new IllegalStateException("out of stars");
                }
                director.end(7);
            });
            director.runWithScene(scene);
            return !how.equals("refuse");
        }

        @Override
        public void applicationDidEnterBackground() {}

        @Override
        public void applicationWillEnterForeground() {}

        @Override
        public void applicationWillTerminate() {
            System.out.print("terminate");
        }
    }

    /** A headless run draws, so it is skipped wherever a screenshot is. */
    @BeforeAll
    static void needsOpenGl() {
        try (TestGame game = TestGame.open()) {
            game.screenshot();
        }
    }

    @ParameterizedTest
    @CsvSource({"end, 7", "refuse, 1", "throw, 1"})
    void howeverAGameEndsItShutsDownAndSaves(String how, int status, @TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dcopra.headless=true",
                        "-Dcopra.frames=10",
                        "-Dcopra.data=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Ending.class.getName(),
                        how)
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }

        assertThat(process.exitValue()).as(Files.readString(errors)).isEqualTo(status);
        assertThat(output).hasContent("cleanup terminate");
        assertThat(Files.readString(errors).contains("out of stars")).isEqualTo(how.equals("throw"));
        assertThat(new Preferences(() -> folder).getStringForKey("ending")).isEqualTo(how);
    }
}
