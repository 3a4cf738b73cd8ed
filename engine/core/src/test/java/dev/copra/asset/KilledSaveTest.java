package dev.copra.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    @TempDir
    Path folder;

    /** Saves for ever, and prints the number of each save once it has returned. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            Preferences preferences = new Preferences(() -> Path.of(args[0]));
            while (!System.out.checkError()) {
                int save = preferences.getIntegerForKey("save") + 1;
                preferences.setIntegerForKey("save", save);
                preferences.setStringForKey("bulk", bulk(save));
                preferences.flush();
                System.out.println(save);
            }
        }

        static String bulk(int save) {
            return (save + " ").repeat(500_000);
        }
    }

    @Test
    @Timeout(120)
    void aKilledGameLeavesAWholeFileNoOlderThanItsLastFlush() throws Exception {
        Random random = new Random(19);
        for (int round = 0; round < 6; round++) {
            int flushed = runAndKill(round % 3 != 0, random.nextInt(500_000));

            Preferences preferences = new Preferences(() -> folder);
            int save = preferences.getIntegerForKey("save");
            assertThat(save).isBetween(flushed, flushed + 1);
            assertThat(preferences.getStringForKey("bulk").equals(Saver.bulk(save)))
                    .isTrue();
            assertThat(Fixtures.names(folder)).noneMatch(name -> name.contains("damaged"));
        }
    }

    /** Kills a saver just after a flush, or once its next write shows on disk. Returns the last flush it reported. */
    private int runAndKill(boolean duringWrite, int delayNanos) throws Exception {
        Process saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Saver.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = saver.inputReader(UTF_8)) {
            String first = out.readLine();
            assertThat(first).as("the first save").isNotNull();
            if (duringWrite) {
                List<String> before = listing();
                while (listing().equals(before) && saver.isAlive()) {
                    Thread.onSpinWait();
                }
                LockSupport.parkNanos(delayNanos);
            }
            // The handle, unlike the process, leaves the pipe open for what was printed last.
            assertThat(saver.toHandle().destroyForcibly()).isTrue();
            saver.waitFor();
            return Integer.parseInt(out.lines().reduce(first, (earlier, later) -> later));
        } finally {
            saver.destroyForcibly();
        }
    }

    private List<String> listing() {
        File[] files = folder.toFile().listFiles();
        return Arrays.stream(files).map(file -> file.getName() + file.length()).toList();
    }
}
