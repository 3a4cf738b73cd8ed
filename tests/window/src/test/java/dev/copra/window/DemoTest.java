package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.samples.Demo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Choosing a sample, on a machine with no display. */
class DemoTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"platformer, 576", "gallery, 640", "hello, 320"})
    void theChosenSampleLeavesItsPicture(String sample, int height) throws Exception {
        try (GameProcess game = new Launch(home).with("-Dsample=" + sample).start(Demo.class)) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
            assertThat(game.errors()).hasLineCount(1).contains("no display");
        }
        assertThat(Picture.read(home.resolve(sample + ".png")).height()).isEqualTo(height);
    }

    @Test
    void anUnknownSampleIsRefusedWithTheChoices() throws Exception {
        try (GameProcess game = new Launch(home).with("-Dsample=pong").start(Demo.class)) {
            assertThat(game.exitStatus()).isEqualTo(2);
            assertThat(game.errors()).contains("\"pong\"", "shooter, platformer, sweeper, siege, gallery or hello");
        }
    }
}
