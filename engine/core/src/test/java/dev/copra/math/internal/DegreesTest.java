package dev.copra.math.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class DegreesTest {
    @Property(seed = "31", tries = 3000)
    void agreesWithMath(@ForAll @FloatRange(min = -1e6f, max = 1e6f) @Scale(4) float degrees) {
        assertThat((double) Degrees.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(4e-8));
        assertThat((double) Degrees.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(4e-8));
    }

    @Test
    void isExactAtRightAngles() {
        float[] sines = {0, 1, 0, -1};
        for (int quarter = -9; quarter < 9; quarter++) {
            assertThat(Degrees.sin(90f * quarter) + 0).isEqualTo(sines[quarter & 3]);
            assertThat(Degrees.cos(90f * quarter) + 0).isEqualTo(sines[(quarter + 1) & 3]);
        }
    }
}
