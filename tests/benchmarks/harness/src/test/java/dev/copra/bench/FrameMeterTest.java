package dev.copra.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class FrameMeterTest {
    private static final Workload WORKLOAD = new Workload(SceneKind.STILL, 1);

    private long nanos = 123;
    private long bytes = 456;

    /** Plays frames whose milliseconds and bytes are functions of their number. */
    private Measurement play(Trial trial, IntUnaryOperator millis, IntUnaryOperator allocation) {
        FrameMeter meter = new FrameMeter(trial, () -> nanos, () -> bytes);
        for (int frame = 0; !meter.tick(); frame++) {
            nanos += millis.applyAsInt(frame) * 1_000_000L;
            bytes += allocation.applyAsInt(frame);
        }
        return Measurement.parse(meter.result().toLine());
    }

    @Test
    void warmUpLastsUntilBothItsFramesAndItsTimeHavePassed() {
        for (Trial trial : new Trial[] {new Trial(WORKLOAD, 10, 1, 60), new Trial(WORKLOAD, 1, 500, 60)}) {
            assertThat(play(trial, frame -> frame < 10 ? 50 : 2, frame -> frame < 10 ? 999 : 0))
                    .isEqualTo(new Measurement(2, 2, 0, 0));
        }
    }

    @Test
    void aRareSlowFrameCounts() {
        assertThat(play(new Trial(WORKLOAD, 0, 0, 0), frame -> frame == 5 ? 13 : 1, frame -> 0))
                .isEqualTo(new Measurement(2, 13, 0, 0));
    }

    @Test
    void allocationIsSteadyIfItRecurs() {
        Trial trial = new Trial(WORKLOAD, 0, 0, 300);

        assertThat(play(trial, frame -> 1, frame -> frame == 7 ? 600 : 0)).isEqualTo(new Measurement(1, 1, 0, 2));
        assertThat(play(trial, frame -> 1, frame -> frame % 50 == 0 ? 25 : 0))
                .isEqualTo(new Measurement(1, 1, 0.5, 0.5));
    }

    @Test
    void aTraceOfAllocationThatDiesAwayIsNotSteady() {
        Measurement measured =
                play(new Trial(WORKLOAD, 0, 0, 300), frame -> 1, frame -> frame < 500 && frame % 50 == 0 ? 24 : 0);

        assertThat(measured).isEqualTo(new Measurement(1, 1, 0, 0.4));
    }

    @Test
    void aGameThatEndsEarlyHasNoResult() {
        assertThatIllegalStateException().isThrownBy(new FrameMeter(Trial.unmeasured(WORKLOAD))::result);
    }
}
