package dev.copra.samples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.particle.ParticleExplosion;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640, seed = 1)
class ParticlesSceneTest {
    @Test
    void theSystemsRunAndAnExplosionTidiesItselfAway(TestGame game) {
        game.show(new ParticlesScene());
        game.tap(740, 230);
        game.advance(0.5);
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/particles.png"), 12, 300);

        game.step(8, 1);
        assertThat(game.findAll(ParticleExplosion.class)).isEmpty();
    }
}
