package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.box;
import static dev.copra.tests.drawing.Drawing.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Camera2D;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.transition.TransitionRotoZoom;
import org.junit.jupiter.api.Test;

/** The camera and parallax, in a design of 480 by 320. */
@CopraTest
class CameraTest {
    private final TestGame game;
    private final Scene scene;
    private final Camera2D camera;

    CameraTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        camera = put(scene, new Camera2D(), 0, 0);
    }

    @Test
    void whatItLooksAtIsInTheMiddleZoomedAndTurned() {
        camera.addChild(box(Color4B.RED, 1020, 495, 10, 10));
        camera.lookAt(1000, 500);
        camera.setZoom(2);
        assertThat(game.screenshot().colorAt(290, 160)).isEqualTo(Color4B.RED);
        assertThat(camera.getVisibleWorldRect()).isEqualTo(new Rect(880, 420, 240, 160));

        camera.setAngle(90);
        assertThat(game.screenshot().colorAt(240, 210)).isEqualTo(Color4B.RED);
    }

    @Test
    void itFollowsWithinItsBoundsInTheSameFrame() {
        Node hero = put(put(camera, new Node(), 100, 0), new Node(), 0, 0);
        camera.setBounds(new Rect(0, 0, 2000, 100));
        camera.follow(hero);
        assertThat(camera.getLookAt()).isEqualTo(new Vec2(240, 50));

        hero.scheduleOnce(dt -> hero.setPositionX(700), 0);
        game.step(2);
        assertThat(hero.convertToWorldSpace(Vec2.ZERO)).isEqualTo(new Vec2(240, 110));
    }

    @Test
    void aLagClosesTheSameGapAtAnyFrameRate() {
        for (int frames : new int[] {5, 50}) {
            Node hero = put(camera, new Node(), 0, 0);
            camera.follow(hero, 0.5f);
            hero.setPositionX(1000);
            game.step(frames, 0.5 / frames);

            assertThat(camera.getLookAt().x()).isCloseTo(632.1f, within(0.2f));
        }
    }

    @Test
    void aShakeDiesAwayAndAStillCameraUploadsNothing() {
        GlCounter gl = GameDriver.current().graphics().count();
        camera.addChild(box(Color4B.RED, 0, 0, 10, 10));
        camera.shake(8, 0.5f);
        game.step(3);
        assertThat(camera.getPosition().length()).isBetween(0.1f, 12f);

        game.advance(0.6);
        gl.reset();
        game.step(2);
        assertThat(camera.getPosition()).isEqualTo(Vec2.ZERO);
        assertThat(gl.bufferBytes()).isZero();
    }

    @Test
    void snappingKeepsTheWorldOnWholePixels() {
        game.resize(480, 320, 2);
        camera.setPixelSnapping(true);
        camera.lookAt(250.3f, 160.1f);

        assertThat(camera.getPosition()).isEqualTo(new Vec2(-10.5f, 0));
    }

    @Test
    void itStaysPutOnceWhatItFollowsHasLeftWithItsParent() {
        Node level = put(camera, new Node(), 0, 0);
        camera.follow(put(level, new Node(), 900, 50));
        level.removeFromParent();
        game.step(3);

        assertThat(camera.getLookAt()).isEqualTo(new Vec2(900, 50));
    }

    @Test
    void itKeepsItsTargetWhileTheSceneHasNoSize() {
        Node level = put(camera, new Node(), 100, 0);
        level.setScale(2);
        camera.follow(put(level, new Node(), 400, 25), 0.2f);
        scene.setScale(0);
        game.step();
        scene.setScale(1);
        game.step();

        assertThat(camera.getLookAt()).isEqualTo(new Vec2(900, 50));
    }

    @Test
    void parallaxPlanesGoWithTheirSceneThroughATransition() {
        Node plane = new Node();
        ParallaxNode backdrop = put(scene, new ParallaxNode(), 0, 0);
        backdrop.addChild(plane, 0, Vec2.ZERO, new Vec2(30, 40));
        scene.setPositionX(-10);
        game.director().pushScene(new TransitionRotoZoom(1, new Scene()));
        game.advance(0.4);
        assertThat(plane.getPosition()).isEqualTo(new Vec2(40, 40));

        game.director().popScene();
        scene.setOnEnterTransitionDidFinishCallback(() -> scene.setPositionX(-50));
        game.step(2);
        assertThat(plane.getPosition()).isEqualTo(new Vec2(80, 40));
    }

    @Test
    void parallaxPlanesCrossTheScreenAtTheirRatioWhateverTheZoom() {
        ParallaxNode parallax = put(camera, new ParallaxNode(), 0, 0);
        Node far = new Node();
        parallax.addChild(far, 0, new Vec2(0.25f, 0), new Vec2(10, 20));
        camera.setZoom(2);
        game.step();
        Vec2 before = far.convertToWorldSpace(Vec2.ZERO);

        camera.lookAt(240 + 100, 160 + 50);
        game.step();
        assertThat(far.convertToWorldSpace(Vec2.ZERO).subtract(before)).isEqualTo(new Vec2(-50, 0));

        far.removeFromParent();
        put(parallax, far, 1, 2);
        game.step();
        assertThat(far.getPosition()).isEqualTo(new Vec2(1, 2));
    }
}
