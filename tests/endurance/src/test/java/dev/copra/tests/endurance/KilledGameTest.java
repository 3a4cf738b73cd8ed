package dev.copra.tests.endurance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.internal.replay.Recording;
import dev.copra.asset.Preferences;
import java.io.BufferedReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Dsoak.kills=200} makes this the long run. */
class KilledGameTest {
    private static final int KILLS = Integer.getInteger("soak.kills", 6);

    private final Random random = new Random(Long.getLong("soak.seed", 1));

    @TempDir
    Path folder;

    @BeforeAll
    static void needsOpenGl() {
        Machine.requireGl();
    }

    @Test
    void aKilledGameLeavesTheOldSaveOrTheNewAndARecordingOfEveryFrame() throws Exception {
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Path recording = folder.resolve("killed.replay");
        int before = 0;
        int newer = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            int flushed = runAndKill(saves, recording, kill % 3);

            Preferences preferences = new Preferences(() -> saves);
            int save = preferences.getIntegerForKey("save");
            assertThat(save).isBetween(flushed, flushed + 1);
            assertThat(preferences.getStringForKey("bulk").equals(SavingGame.bulk(save)))
                    .as("the bulk is that of save %d", save)
                    .isTrue();
            assertThat(saves).isDirectoryNotContaining("glob:**damaged*");
            // The first frame shows the scene, and the last may not have reached its save.
            assertThat(Recording.open(recording).frames() - 1).isBetween((long) save - before, save - before + 1L);
            before = save;
            newer += save - flushed;
        }
        System.out.println(KILLS + " kills: " + (listing(saves).size() - 1) + " broke a write off, and " + newer
                + " came after the new file was in place but before flush returned");
    }

    /** Kills a game at any moment, or soon after the first or second sign of a write. Returns its last whole save. */
    private int runAndKill(Path saves, Path recording, int signs) throws Exception {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dcopra.headless=true",
                        "-Dcopra.frames=100000",
                        "-Dcopra.size=16x16",
                        "-Dcopra.data=" + saves,
                        "-Dcopra.record=" + recording,
                        "-cp",
                        System.getProperty("java.class.path"),
                        SavingGame.class.getName())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(game::destroyForcibly);
        try (BufferedReader out = game.inputReader(UTF_8)) {
            String first = out.readLine();
            assertThat(first).as(Files.readString(folder.resolve("errors"))).isNotNull();
            for (int sign = 0; sign < signs; sign++) {
                List<String> seen = listing(saves);
                while (listing(saves).equals(seen) && game.isAlive()) {
                    Thread.onSpinWait();
                }
            }
            LockSupport.parkNanos(random.nextInt(signs == 0 ? 60_000_000 : 500_000));
            // The handle, unlike the process, leaves the pipe open for what was printed last.
            assertThat(game.toHandle().destroyForcibly()).isTrue();
            game.waitFor();
            return Integer.parseInt(out.lines().reduce(first, (earlier, later) -> later));
        } finally {
            game.destroyForcibly();
        }
    }

    private static List<String> listing(Path saves) {
        File[] files = saves.toFile().listFiles();
        return Arrays.stream(files).map(file -> file.getName() + file.length()).toList();
    }
}
