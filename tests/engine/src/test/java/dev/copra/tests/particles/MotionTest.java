package dev.copra.tests.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color4B;
import dev.copra.math.Color4F;
import dev.copra.math.Vec2;
import dev.copra.particle.ParticleSystem;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.Camera2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.transition.TransitionSlideInL;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single square particles, found on the screen where the formulas put them. */
@CopraTest
class MotionTest {
    private final TestGame game;
    private final Scene scene;
    private final ParticleSystem system = new ParticleSystem(1);

    MotionTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        system.setTexture(new Texture2D(new Image(1, 1, ByteBuffer.wrap(new byte[] {-1, -1, -1, -1}))));
        system.setEmissionRate(1e6f);
        system.setDuration(0);
        system.setLife(2);
        system.setStartSize(10);
        system.setEndSize(ParticleSystem.START_SIZE_EQUAL_TO_END_SIZE);
        system.setPosition(200, 100);
        scene.addChild(system);
    }

    @Test
    void aThrownParticleFollowsItsParabola() {
        system.setAngle(60);
        system.setSpeed(200);
        system.setGravity(new Vec2(0, -160));
        game.step(200, 0.005);

        assertInk(300, 100 + 173.2f - 80, 100);
    }

    @Test
    void radialAndTangentialAccelerationPushAwayAndAnticlockwise() {
        system.setSourcePosition(new Vec2(100, 0));
        system.setRadialAccel(400);
        game.step(100, 0.005);
        assertInk(350, 100, 100);

        system.setRadialAccel(0);
        system.setTangentialAccel(400);
        system.resetSystem();
        game.step(40, 0.005);
        assertInk(300, 108, 100);
    }

    @Test
    void aCirclingParticleStartsOppositeItsAngleAndClosesIn() {
        system.setEmitterMode(ParticleSystem.Mode.RADIUS);
        system.setStartRadius(100);
        system.setEndRadius(20);
        system.setRotatePerSecond(90);
        game.step(64, 1 / 64.0);

        assertInk(200, 40, 100);
    }

    @Test
    void sizeSpinAndColourChangeEvenlyOverALife() {
        system.setEndSize(70);
        system.setEndSpin(90);
        system.setStartColor(new Color4F(1, 0, 0, 1));
        system.setEndColor(new Color4F(0, 0, 1, 0.6f));
        game.step(64, 1 / 64.0);

        assertInk(200, 100, 1600);
        Screenshot shot = game.screenshot();
        assertThat(shot.colorAt(225, 100).r()).isCloseTo(102, within(2));
        assertThat(shot.colorAt(225, 100).b()).isCloseTo(102, within(2));
        assertThat(shot.colorAt(218, 118)).isEqualTo(Color4B.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"FREE, 200, 100", "RELATIVE, 200, 130", "GROUPED, 250, 130"})
    void thePositionTypeSaysWhatCarriesAParticle(ParticleSystem.PositionType type, float x, float y) {
        system.setPositionType(type);
        system.setScale(2);
        game.step();
        system.setPositionX(250);
        scene.setPositionY(30);

        assertInk(x, y, 400);
    }

    @Test
    void freeParticlesStayInTheWorldOfACamera() {
        Camera2D camera = new Camera2D();
        scene.addChild(camera);
        system.removeFromParent();
        camera.addChild(system);
        game.step();
        system.setPositionX(400);
        camera.lookAt(300, 160);

        assertInk(140, 100, 100);
    }

    @Test
    void freeParticlesGoWithTheirSceneThroughATransition() {
        game.step();
        game.director().replaceScene(new TransitionSlideInL(1, new Scene()));
        game.step(2);
        game.step(1, 0.25);

        assertInk(440, 100, 100);
    }

    @Test
    void aSystemRunAheadBeforeItIsAddedHasItsParticlesWhereItEnters() {
        system.removeFromParent();
        system.simulate(0.5f);
        Node layer = new Node();
        layer.setPosition(50, 30);
        layer.addChild(system);
        scene.addChild(layer);
        assertInk(250, 130, 100);

        system.removeFromParent();
        scene.addChild(system);
        assertInk(250, 130, 100);
    }

    @Test
    void additiveParticlesTakeTheirAlphaOnce() {
        system.setBlendAdditive(true);
        system.setStartColor(new Color4F(1, 1, 1, 0.4f));
        system.setEndColor(system.getStartColor());
        scene.addChild(new LayerColor(new Color4B(100, 0, 0, 255)), -1);
        game.step();

        assertThat(game.screenshot().colorAt(200, 100)).isEqualTo(new Color4B(202, 102, 102, 255));
    }

    private void assertInk(float x, float y, int area) {
        Screenshot shot = game.screenshot();
        List<Vec2> lit = new ArrayList<>();
        for (int row = 0; row < 320; row++) {
            for (int column = 0; column < 480; column++) {
                if (!shot.pixel(column, row).equals(Color4B.BLACK)) {
                    lit.add(new Vec2(column + 0.5f, 320 - row - 0.5f));
                }
            }
        }
        assertThat(lit.size()).isCloseTo(area, within(area / 20));
        Vec2 centre = lit.stream().reduce(Vec2.ZERO, Vec2::add).scale(1f / lit.size());
        assertThat(centre.distance(new Vec2(x, y))).as("%s", centre).isLessThan(1.2f);
    }
}
