package dev.copra.bench.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.bench.Measurement;
import dev.copra.bench.SceneKind;
import dev.copra.bench.Workload;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest {
    private static Plan plan(String arguments) {
        return Plan.parse(List.of(arguments.split(" ")));
    }

    private static Plan.Row row(SceneKind scene, Mode mode, int count) {
        return new Plan.Row(new Workload(scene, count), mode);
    }

    private static List<Measurement> runs(double... millis) {
        return Arrays.stream(millis)
                .mapToObj(time -> new Measurement(time, time, 0, 0))
                .toList();
    }

    /** A picture of 1000 pixels, of which the first 500 are lit, and the first few of those in another colour. */
    private static BufferedImage picture(int changed, int colour) {
        BufferedImage image = new BufferedImage(1000, 1, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < 500; x++) {
            image.setRGB(x, 0, x < changed ? colour : 0x808080);
        }
        return image;
    }

    @Test
    void theWholeFrameIsMeasuredOnlyAtTheSmallerCount() {
        assertThat(Plan.parse(List.of()).rows())
                .map(row -> row.workload().scene())
                .contains(SceneKind.values());
        assertThat(plan("--scenes labels").rows()).containsExactly(row(SceneKind.LABELS, Mode.CPU, 1000));
        assertThat(plan("--scenes nested").rows())
                .containsExactly(
                        row(SceneKind.NESTED, Mode.CPU, 10_000),
                        row(SceneKind.NESTED, Mode.CPU, 100_000),
                        row(SceneKind.NESTED, Mode.FRAME, 10_000));
    }

    @Test
    void optionsWinOverQuick() {
        assertThat(plan("--quick").rows()).hasSize(6).allMatch(row -> row.mode() == Mode.CPU);
        assertThat(plan("--scenes=churn --modes frame --counts 5,7 --runs 1 --quick"))
                .isEqualTo(new Plan(
                        true,
                        false,
                        1,
                        List.of(row(SceneKind.CHURN, Mode.FRAME, 5), row(SceneKind.CHURN, Mode.FRAME, 7))));
    }

    @ParameterizedTest
    @CsvSource({"--fast, no option --fast", "--runs, needs a value", "--scenes stil, stil", "--counts 0, from 1 to"})
    void aWrongOptionIsNamed(String arguments, String message) {
        assertThatThrownBy(() -> plan(arguments)).hasMessageContainingAll(message, "usage:");
    }

    @Test
    void aRowHasMediansAndThePeersTimeOverOurs() {
        Comparison comparison =
                new Comparison(row(SceneKind.STILL, Mode.CPU, 10_000), runs(9, 0.004, 0.001), runs(10, 99, 1, 14));

        assertThat(comparison.result().toTsv()).isEqualTo("still\tcpu\t10000\t0.004\t12\t3000");
    }

    @Test
    void onlyChurnAndMixedMayAllocate() {
        List<Measurement> allocating = List.of(new Measurement(1, 1, 0, 0), new Measurement(1, 1, 0.1, 0.1));
        for (SceneKind scene : SceneKind.values()) {
            Plan.Row row = row(scene, Mode.CPU, 1);
            assertThat(new Comparison(row, allocating, runs(1)).allocatesNeedlessly())
                    .isEqualTo(scene != SceneKind.CHURN && scene != SceneKind.MIXED);
            assertThat(new Comparison(row, runs(1), allocating).allocatesNeedlessly())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 0, true", "6, 0, false", "6, 0x8080a0, false", "500, 0x848484, true"})
    void picturesMayDifferInAHundredthOfTheirLitPixels(int changed, int colour, boolean acceptable) {
        assertThat(PictureDifference.between(picture(0, 0), picture(changed, colour))
                        .isAcceptable())
                .isEqualTo(acceptable);
    }

    @Test
    void twoBlackPicturesDoNotPass() {
        assertThat(PictureDifference.between(picture(500, 0), picture(500, 0)).isAcceptable())
                .isFalse();
    }
}
