package dev.copra.tests.particles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.particle.ParticleFireworks;
import dev.copra.particle.ParticleGalaxy;
import dev.copra.particle.ParticleSystem;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class EmissionTest {
    private final TestGame game;
    private final Scene scene;

    EmissionTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 144})
    void rateTimesDurationAreBornAtAnyFrameRateAndThenTheSystemRemovesItself(int fps) {
        ParticleSystem system = new ParticleSystem(1000);
        system.setEmissionRate(40);
        system.setDuration(0.75f);
        system.setLife(2);
        system.setAutoRemoveOnFinish(true);
        scene.addChild(system);

        game.step(fps, 1.0 / fps);
        assertThat(system.getParticleCount()).isEqualTo(30);
        assertThat(system.isActive()).isFalse();
        assertThat(system.getParent()).isSameAs(scene);

        game.step(2 * fps, 1.0 / fps);
        assertThat(system.getParent()).isNull();
    }

    @Test
    void aFullSystemSavesUpNoBurstAndAPausedOneStandsStill() {
        ParticleSystem system = new ParticleSystem(5);
        system.setEmissionRate(60);
        system.setLife(100);
        scene.addChild(system);
        game.step(120);
        assertThat(system.isFull()).isTrue();

        system.setTotalParticles(500);
        game.step(3);
        scene.pauseTree();
        game.step(30);
        assertThat(system.getParticleCount()).isEqualTo(8);
    }

    @Test
    void aSeedGivesTheSamePictureAndAnotherSeedAnother() {
        assertThat(fireworks(3)).isEqualTo(fireworks(3)).isNotEqualTo(fireworks(4));
    }

    @Test
    void aSteadySystemIsOneDrawCallAndAllocatesNothing() {
        ParticleSystem system = new ParticleGalaxy();
        system.setEndSpin(90);
        system.simulate(6);
        scene.addChild(system);
        GameDriver.current().graphics().start();
        game.step(30);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(5);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();

        GlCounter gl = GameDriver.current().graphics().count();
        game.step();
        assertThat(gl.drawCalls()).isEqualTo(1);
    }

    private ByteBuffer fireworks(long seed) {
        ParticleSystem system = new ParticleFireworks();
        system.setSeed(seed);
        system.simulate(1);
        scene.removeAllChildren();
        scene.addChild(system);
        return game.screenshot().image().getData();
    }
}
