package dev.copra.tests.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.app.ApplicationDelegate;
import dev.copra.samples.gallery.GalleryLauncher;
import dev.copra.samples.platformer.PlatformerLauncher;
import dev.copra.samples.shooter.ShooterLauncher;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code -Dsoak.frames=200000} makes this the long run, and {@code -Dsoak.seed} another one. */
class SoakTest {
    private static final int FRAMES = Integer.getInteger("soak.frames", 2400);
    private static final long SEED = Long.getLong("soak.seed", 1);

    @BeforeAll
    static void needsLinuxAndOpenGl() {
        assumeTrue(Vitals.areMeasurable(), "A soak reads its figures from Linux's /proc.");
        Machine.requireGl();
    }

    @Test
    void gallery() {
        staysFlat(new GalleryLauncher());
    }

    @Test
    void shooter() {
        staysFlat(new ShooterLauncher());
    }

    @Test
    void platformer() {
        staysFlat(new PlatformerLauncher());
    }

    @Test
    void eachKindOfLeakIsFound() throws Exception {
        LeakyGame leaky = new LeakyGame();
        try {
            assertThat(new Soak(leaky, 12, SEED).leaks()).containsExactly(Gauge.values());
        } finally {
            leaky.mend();
        }
    }

    private static void staysFlat(ApplicationDelegate game) {
        Soak soak = new Soak(game, FRAMES, SEED);
        System.out.println(game.getSettings().title() + ", " + FRAMES + " frames, seed " + SEED + ": " + soak);

        assertThat(soak.leaks())
                .as("what rose in%n%s%n%s", soak, soak.largestClasses)
                .isEmpty();
        assertThat(soak.glObjectsLeft).as("GL objects after the shutdown").isZero();
        assertThat(soak.sceneChanges).isGreaterThan(FRAMES / 1000);
        assertThat(soak.backgroundTrips).isGreaterThan(FRAMES / 1000);
    }
}
