package dev.copra.tests.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.copra.action.Animate;
import dev.copra.action.Repeat;
import dev.copra.action.RepeatForever;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.render.Animation;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@CopraTest
class AnimateTest {
    private final TestGame game;
    private final Texture2D texture = new Texture2D(new Image(8, 1, ByteBuffer.allocate(32)));
    private final Animation walk = new Animation(List.of(frame(1), frame(2), frame(3)), 0.1f);
    private final Walker walker = new Walker();

    @GameNode
    static class Walker extends Sprite {
        final List<Object> heard = new ArrayList<>();

        @OnEvent
        void hear(Animate.FrameDisplayed event) {
            heard.add(event.userInfo().get("foot") + "" + (int) getContentSize().width());
        }
    }

    AnimateTest(TestGame game) {
        this.game = game;
        game.show(new Scene()).addChild(walker);
    }

    @Test
    void aStepThatEndsOnABoundaryShowsTheNextFrame() {
        walker.runAction(new RepeatForever(new Animate(walk)));
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            game.step(1, 0.1);
            seen.append(width());
        }
        assertThat(seen).hasToString("123123123123");
    }

    @Test
    void aLongStepAnnouncesEveryFrameThatItJumpsOver() {
        withFootsteps().setLoops(2);
        walker.runAction(new Repeat(new Animate(walk), 2));
        game.step(2, 5);
        assertThat(walker.heard).containsExactly("L1", "R3", "L1", "R3", "L1", "R3", "L1", "R3");
    }

    @Test
    void aListenerCanStopTheAnimation() {
        game.director().getEventDispatcher().addCustomEventListener(Animate.EVENT_FRAME_DISPLAYED, event -> {
            if (width() == 3) {
                walker.stopAllActions();
            }
        });
        withFootsteps().setLoops(5);
        walker.runAction(new Animate(walk));
        game.step(2, 5);
        assertThat(walker.heard).containsExactly("L1", "R3");
    }

    @Test
    void anEndlessAnimationKeepsTime() {
        walk.setLoops(Animation.LOOP_FOREVER);
        Animate action = walker.runAction(new Animate(walk));
        game.step();
        game.step(1, 3000.15);
        assertThat(action.getCurrentFrameIndex()).isEqualTo(1);
        assertThat(action.isDone()).isFalse();
    }

    @Test
    void anEndlessAnimationOfNoLengthEnds() {
        withFootsteps().setLoops(Animation.LOOP_FOREVER);
        walk.setDelayPerUnit(0);
        walker.runAction(new Animate(walk));
        game.step();
        assertThat(width()).isEqualTo(3);
    }

    @Test
    void timeThatRunsBackwardsShowsEarlierFramesButAnnouncesNothingTwice() {
        Animate action = new Animate(withFootsteps());
        action.startWithTarget(walker);
        StringBuilder seen = new StringBuilder();
        for (float time : new float[] {-0.2f, 0.9f, 0.5f, 1.2f, 0.1f}) {
            action.update(time);
            seen.append(width());
        }
        assertThat(seen).hasToString("13231");
        assertThat(walker.heard).containsExactly("L1", "R3");
    }

    @Test
    void stoppingRestoresThePictureAndTheAnchor() {
        walker.setSpriteFrame(frame(7));
        walk.getFrames().get(0).setSpriteFrame(frame(1).withAnchorPoint(Vec2.ZERO));
        walk.setRestoreOriginalFrame(true);
        walker.runAction(new Animate(walk));
        game.step();
        assertThat(walker.getAnchorPoint()).isEqualTo(Vec2.ZERO);
        game.advance(0.15);
        walker.stopAllActions();
        assertThat(width()).isEqualTo(7);
        assertThat(walker.getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0.5f));
    }

    @Test
    void clonesKeepTheirOwnPlace() {
        Animate first = walker.runAction(new Animate(walk));
        game.step(2, 0.25);
        Sprite other = new Sprite();
        walker.addChild(other);
        other.runAction(first.clone());
        game.step(1, 0.01);
        assertThat(width()).isEqualTo(3);
        assertThat(other.getContentSize().width()).isEqualTo(1);
    }

    @Test
    void aLoopingAnimationAllocatesNothing() {
        walker.runAction(new RepeatForever(new Animate(walk)));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The least of several runs, since the JVM itself allocates now and then.
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(60);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void onlyASpriteCanBeAnimated() {
        Node node = new Node();
        assertThatThrownBy(() -> node.runAction(new Animate(walk))).hasMessageContaining("is no Sprite");
        assertThat(node.getNumberOfRunningActions()).isZero();
    }

    private Animation withFootsteps() {
        walk.getFrames().get(0).setUserInfo(Map.of("foot", "L"));
        walk.getFrames().get(2).setUserInfo(Map.of("foot", "R"));
        return walk;
    }

    private SpriteFrame frame(int width) {
        return new SpriteFrame(texture, new Rect(0, 0, width, 1));
    }

    private int width() {
        return (int) walker.getContentSize().width();
    }
}
