package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.platform.Image;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferencesTest {
    @TempDir
    Path folder;

    private final Map<String, String> properties = new HashMap<>();
    private Path reference;
    private Path failures;

    @BeforeEach
    void nameFiles() {
        reference = folder.resolve("references/menu.png");
        failures = folder.resolve("failures");
        properties.put("copra.screenshotFailures", failures.toString());
    }

    @Test
    void aMissingReferenceFailsAndSaysHowToAcceptIt() {
        assertThatThrownBy(() -> check(grey(), 2, 0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(reference + ": there is no such file", "-Dcopra.updateScreenshots=true");
        assertThat(reference).doesNotExist();
        assertThat(failures).isDirectoryContaining("glob:**/menu-actual-*.png");
    }

    @Test
    void aMismatchSaysWhereAndLeavesPictures() throws IOException {
        References.write(grey(), reference);
        Image actual = grey(1, 0, 0x83, 2, 1, 0x20, 3, 2, 0x82);
        assertThatThrownBy(() -> check(actual, 2, 0))
                .hasMessageContainingAll(
                        "2 of 12 pixels are off by more than 2, from (1, 0) to (2, 1)",
                        "(2, 1) is #208080ff, not #808080ff",
                        "actual: " + failures,
                        "difference: " + failures);
        assertThat(left("actual").getData()).isEqualTo(actual.getData());
        Image difference = left("difference");
        assertThat(List.of(difference.getPixel(1, 0), difference.getPixel(2, 1), difference.getPixel(3, 2)))
                .containsExactly(0xff00ffff, 0xff00ffff, 0x202020ff);
    }

    @Test
    void theToleranceAndTheStrayPixelsAreInclusive() {
        References.write(grey(), reference);
        Image actual = grey(0, 0, 0x85, 1, 1, 0x7b);
        check(actual, 5, 0);
        check(actual, 4, 2);
        assertThatThrownBy(() -> check(actual, 4, 1)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> check(actual, 255, 0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aReferenceOfAnotherSizeOrADamagedOneIsNamed() throws IOException {
        References.write(new Image(1, 1, ByteBuffer.allocate(4)), reference);
        assertThatThrownBy(() -> check(grey(), 2, 99)).hasMessageContaining("it is 4x3 pixels, not 1x1");
        Files.write(reference, new byte[0]);
        assertThatThrownBy(() -> check(grey(), 2, 0)).hasMessageContaining("cannot be read: it is empty");
    }

    @Test
    void updatingWritesOnlyWhatIsMissingOrDiffers() throws IOException {
        properties.put("copra.updateScreenshots", "true");
        check(grey(), 2, 0);
        check(grey(0, 0, 0x81), 2, 0);
        assertThat(read(reference).getPixel(0, 0)).isEqualTo(0x808080ff);
        check(grey(0, 0, 0x10), 2, 0);
        assertThat(read(reference).getPixel(0, 0)).isEqualTo(0x108080ff);
    }

    private void check(Image actual, int tolerance, int strayPixels) {
        new References(properties::get).check(actual, reference, tolerance, strayPixels);
    }

    private Image left(String role) throws IOException {
        try (Stream<Path> files = Files.list(failures)) {
            return read(files.filter(file -> file.toString().contains("menu-" + role))
                    .findFirst()
                    .orElseThrow());
        }
    }

    private static Image read(Path file) throws IOException {
        return new StbCodec().decode(Files.readAllBytes(file));
    }

    /** Returns 4x3 grey pixels, but for some that are each given as x, y and red. */
    private static Image grey(int... changes) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * 3 * 4);
        while (pixels.hasRemaining()) {
            pixels.putInt(0x808080ff);
        }
        for (int i = 0; i < changes.length; i += 3) {
            pixels.put((changes[i + 1] * 4 + changes[i]) * 4, (byte) changes[i + 2]);
        }
        return new Image(4, 3, pixels.flip());
    }
}
