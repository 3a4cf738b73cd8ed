package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class LongFrameTest {
    @Test
    void aStallCountsInFullUnlessDtIsLimited(TestGame game) {
        List<Float> dts = new ArrayList<>();
        game.show(new Scene()).scheduleUpdate(dts::add);

        game.step(1, 3);
        game.director().setMaxDeltaTime(0.25f);
        game.step(1, 3);
        game.step(1, 0.125);

        assertThat(dts).containsExactly(3f, 0.25f, 0.125f);
    }
}
