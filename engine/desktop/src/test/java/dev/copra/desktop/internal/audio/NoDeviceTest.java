package dev.copra.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.AudioDevice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class NoDeviceTest {
    @TempDir
    Path folder;

    @Test
    void withNoSoundCardThereIsOneWarningAndNothingElse() throws Exception {
        assertThat(run("alsa"))
                .containsExactly(
                        "copra: warning: The game runs without sound: no sound device could be opened.", "played");
    }

    @Test
    void withADeviceNothingIsPrinted() throws Exception {
        assertThat(run("null")).containsExactly("played");
    }

    private List<String> run(String driver) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Player.class.getName())
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "ALSOFT_LOGLEVEL"));
        builder.environment().put("ALSOFT_DRIVERS", driver);
        builder.environment()
                .put(
                        "ALSA_CONFIG_PATH",
                        Files.createFile(folder.resolve("no-cards.conf")).toString());
        Process process = builder.start();
        try {
            return process.inputReader().lines().toList();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Plays an effect and a piece of music to their ends. */
    public static final class Player {
        public static void main(String[] args) throws Exception {
            AudioDevice device = DesktopAudio.audible(System::nanoTime);
            byte[] file = Sounds.resource("mono.ogg");
            for (AudioDevice.Sound sound : List.of(device.loadEffect(file), device.loadMusic(file))) {
                AudioDevice.Voice voice = device.newVoice(sound, new AudioDevice.Playback("tone", false, 1, 0));
                voice.play();
                while (!voice.isOver()) {
                    Thread.sleep(5);
                }
                voice.stop();
                device.close();
            }
            System.out.println("played");
        }
    }
}
