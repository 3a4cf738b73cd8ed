package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.copra.action.DelayTime;
import dev.copra.action.FadeTo;
import dev.copra.action.JumpBy;
import dev.copra.action.MoveBy;
import dev.copra.action.ProgressFromTo;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.action.Speed;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Color3B;
import dev.copra.math.Easings;
import dev.copra.math.Vec2;
import dev.copra.render.Texture2D;
import dev.copra.scene.Camera2D;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.EffectNode;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.MotionStreak;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.text.Label;
import dev.copra.transition.TransitionCrossFade;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

@CopraTest(width = 48, height = 32)
class AllocationTest {
    private static final int FRAMES = 30;

    private final TestGame game;
    private final Scene scene;
    private final Texture2D texture = new Texture2D(Art.quarters(4, 4));

    @GameNode
    static class Drifter extends Sprite {
        @OnUpdate
        void drift(float dt) {
            setPosition(getPositionX() + dt, getPositionY());
        }
    }

    AllocationTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        GameDriver.current().graphics().start();
    }

    @Test
    void stillSpritesAndText() {
        Art.put(scene, texture, 0, 0);
        scene.addChild(new Label("still", 12));

        assertThat(bytesOfSteadyFrames()).isZero();
    }

    @Test
    void repeatingActions() {
        Sprite sprite = Art.put(scene, texture, 0, 0);
        sprite.runAction(new RepeatForever(new Sequence(
                new MoveBy(0.1f, 5, 0),
                new Spawn(new ScaleTo(0.05f, 2), new FadeTo(0.05f, 90)),
                new DelayTime(0.03f),
                new RotateBy(0.1f, 30))));

        assertThat(bytesOfSteadyFrames()).isZero();
        assertThat(sprite.getPositionX()).isGreaterThan(5);
    }

    @Test
    void updateHooks() {
        Drifter drifter = Art.put(scene, new Drifter(), 0, 0);
        drifter.setTexture(texture);

        assertThat(bytesOfSteadyFrames()).isZero();
        assertThat(drifter.getPositionX()).isPositive();
    }

    @Test
    void turningGroups() {
        Node parent = scene;
        for (int depth = 0; depth < 4; depth++) {
            parent = Art.put(parent, texture, 3, 3);
            parent.runAction(new RepeatForever(new RotateBy(0.2f, 90)));
        }

        assertThat(bytesOfSteadyFrames()).isZero();
    }

    @Test
    void aCameraOverParallaxTrailsClipsAndEffects() {
        Camera2D camera = Art.put(scene, new Camera2D(), 0, 0);
        Node level = Art.put(camera, new Node(), 3, 3);
        MotionStreak streak = Art.put(level, new MotionStreak(0.1f, 0.1f, 2, Color3B.RED), 0, 0);
        streak.runAction(new RepeatForever(new JumpBy(0.2f, new Vec2(5, 0), 5, 1).easing(Easings.SINE_IN)));
        camera.follow(streak, 0.1f);
        Art.put(camera, new ParallaxNode(), 0, 0).addChild(new Sprite(texture), 0, new Vec2(0.5f, 0), Vec2.ZERO);
        ProgressTimer timer = new ProgressTimer(new Sprite(texture));
        timer.runAction(new Speed(new RepeatForever(new ProgressFromTo(0.2f, 0, 100)), 2));
        ClippingNode clip = Art.put(Art.put(scene, new EffectNode(), 0, 0), new ClippingNode(timer), 9, 9);
        clip.addChild(new LayerGradient());

        assertThat(bytesOfSteadyFrames()).isZero();
    }

    @Test
    void aTransitionUnderWay() {
        Art.put(scene, texture, 0, 0);
        game.director().replaceScene(new TransitionCrossFade(60, new Scene()));

        assertThat(bytesOfSteadyFrames()).isZero();
    }

    @Test
    void blinkingReorderingAndChangingFrames() {
        Sprite sprite = Art.put(scene, texture, 0, 0);
        Art.put(scene, texture, 0, 0);
        Texture2D other = game.director().getTextureCache().addImage(Art.quarters(6, 6), "other");
        sprite.scheduleUpdate(dt -> {
            sprite.setVisible(!sprite.isVisible());
            sprite.setLocalZOrder(sprite.isVisible() ? 1 : -1);
            sprite.initWithTexture(sprite.isVisible() ? texture : other);
        });

        assertThat(bytesOfSteadyFrames()).isZero();
    }

    /** The least of several runs, since the JVM itself allocates now and then, as when it loads a class. */
    private long bytesOfSteadyFrames() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(threads.isThreadAllocatedMemoryEnabled()).isTrue();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(FRAMES);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
