package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.action.CallFuncN;
import dev.copra.action.DelayTime;
import dev.copra.action.FadeTo;
import dev.copra.action.FiniteTimeAction;
import dev.copra.action.MoveBy;
import dev.copra.action.MoveTo;
import dev.copra.action.Repeat;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Color4B;
import dev.copra.math.Easings;
import dev.copra.math.Rect;
import dev.copra.platform.Image;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The engine steps plain tweens from arrays. A twin whose actions are hidden in a custom one must do the same. */
class FastActionPropertyTest {
    private static final class Opaque extends Action {
        private final Action inner;

        Opaque(Action inner) {
            this.inner = inner;
        }

        @Override
        protected void onStart(Node target) {
            inner.startWithTarget(target);
        }

        @Override
        protected void onStop(Node target) {
            inner.stop();
        }

        @Override
        public void step(float dt) {
            inner.step(dt);
        }

        @Override
        public boolean isDone() {
            return inner.isDone();
        }
    }

    private static final class Twin extends Node {
        final List<Integer> calls = new ArrayList<>();

        float[] pose() {
            return new float[] {
                getPositionX(), getPositionY(), getRotationSkewX(), getRotationSkewY(), getScaleX(), getScaleY()
            };
        }
    }

    @Property(seed = "15", tries = 300)
    void arraysGiveTheSameValuesAndTheSameCallbacksOnTheSameFrames(@ForAll long seed) {
        Random random = new Random(seed);
        try (TestGame game = TestGame.open()) {
            Scene scene = game.show(new Scene());
            Twin fast = new Twin();
            Twin plain = new Twin();
            scene.addChild(fast);
            scene.addChild(plain);
            // Steady frames land on the ends of parts, which is where rounding matters.
            boolean steady = random.nextBoolean();
            for (int frame = 0; frame < 200; frame++) {
                if (fast.getNumberOfRunningActions() == 0 || random.nextInt(40) == 0) {
                    Action action =
                            random.nextInt(3) == 0 ? new RepeatForever(new Sequence(tree(random, 2))) : tree(random, 3);
                    plain.runAction(new Opaque(action.clone()));
                    fast.runAction(action);
                }
                List.of(fast, plain).forEach(disturbance(random, scene));
                game.step(1, steady ? 1.0 / 60 : random.nextDouble() * (random.nextInt(20) == 0 ? 0.7 : 0.04));

                assertThat(fast.calls).as("calls in frame %d", frame).isEqualTo(plain.calls);
                assertThat(fast.pose()).as("pose in frame %d", frame).containsExactly(plain.pose(), within(0.02f));
                assertThat(fast.getNumberOfRunningActions()).isEqualTo(plain.getNumberOfRunningActions());
                fast.calls.clear();
                plain.calls.clear();
            }
        }
    }

    @Property(seed = "16", tries = 25)
    void aFadeThatKeepsItsOpacityInArraysShowsAndTellsTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        try (TestGame game = TestGame.builder().size(8, 4).open()) {
            game.director().getOpenGLView().setDesignResolutionSize(8, 4, ResolutionPolicy.SHOW_ALL);
            Scene scene = game.show(new Scene());
            Sprite fast = whiteSquare(scene, 2);
            Sprite plain = whiteSquare(scene, 6);
            for (int frame = 0; frame < 120; frame++) {
                if (fast.getNumberOfRunningActions() == 0) {
                    // At an easing's overshoot, an opacity leaves its range.
                    Action fade = new FadeTo(0.5f, random.nextInt(256))
                            .easing(random.nextBoolean() ? Easings.LINEAR : Easings.BACK_OUT);
                    plain.runAction(new Opaque(fade.clone()));
                    fast.runAction(fade);
                }
                game.step();
                List.of(fast, plain).forEach(recolouring(random, scene));

                assertThat(fast.getOpacity()).as("frame %d", frame).isCloseTo(plain.getOpacity(), within(1));
                assertThat(fast.getDisplayedOpacity()).isCloseTo(plain.getDisplayedOpacity(), within(1));
                assertThat(fast.getChildren().get(0).getDisplayedOpacity())
                        .isCloseTo(plain.getChildren().get(0).getDisplayedOpacity(), within(1));
                Image picture = game.screenshot().image();
                assertThat(Color4B.fromRgba(picture.getPixel(2, 2)).r())
                        .isCloseTo(Color4B.fromRgba(picture.getPixel(6, 2)).r(), within(2));
                assertThat(Color4B.fromRgba(picture.getPixel(2, 2)).g())
                        .isCloseTo(Color4B.fromRgba(picture.getPixel(6, 2)).g(), within(2));
            }
        }
    }

    private static Sprite whiteSquare(Scene scene, float x) {
        Sprite sprite = new Sprite();
        sprite.setTextureRect(new Rect(0, 0, 4, 4));
        sprite.setPosition(x, 2);
        sprite.addChild(new Node());
        scene.addChild(sprite);
        return sprite;
    }

    private static Consumer<Sprite> recolouring(Random random, Scene scene) {
        int amount = random.nextInt(256);
        boolean on = random.nextInt(3) == 0;
        return switch (random.nextInt(24)) {
            case 0 -> sprite -> sprite.setColor(255, amount, 0);
            case 1 -> sprite -> sprite.setOpacity(amount);
            case 2 -> sprite -> sprite.setCascadeOpacityEnabled(on);
            case 3 -> sprite -> scene.setCascadeOpacityEnabled(on);
            case 4 -> sprite -> scene.setOpacity(amount);
            case 5 -> sprite -> sprite.setFlippedX(on);
            case 6 -> Node::stopAllActions;
            case 7 ->
                sprite -> {
                    sprite.removeFromParentAndCleanup(false);
                    scene.addChild(sprite);
                };
            default -> sprite -> {};
        };
    }

    private static Consumer<Node> disturbance(Random random, Scene scene) {
        int amount = random.nextInt(10);
        return switch (random.nextInt(80)) {
            case 0 -> Node::pause;
            case 1 -> Node::pauseTree;
            case 2, 3, 4, 5, 6, 7, 8, 9 ->
                node -> {
                    node.resume();
                    node.resumeTree();
                };
            case 10, 11 -> node -> node.setPositionX(node.getPositionX() + amount);
            case 12 -> node -> node.setRotation(amount);
            case 13 -> Node::stopAllActions;
            case 14, 15 ->
                node -> {
                    node.removeFromParentAndCleanup(false);
                    scene.addChild(new Node());
                    scene.addChild(node);
                };
            default -> node -> {};
        };
    }

    private static FiniteTimeAction tree(Random random, int depth) {
        float seconds = random.nextInt(8) * 0.05f;
        int x = random.nextInt(21) - 10;
        int y = random.nextInt(21) - 10;
        return switch (random.nextInt(depth == 0 ? 8 : 16)) {
            case 0 -> new MoveBy(seconds, x, y);
            case 1 -> new MoveTo(seconds, x, y);
            case 2 -> new RotateBy(seconds, x, y);
            case 3 -> new ScaleTo(seconds, x, y);
            case 4 -> new DelayTime(seconds);
            case 5 -> new FadeTo(seconds, 100 + x);
            case 6, 7 -> new CallFuncN(node -> ((Twin) node).calls.add(x));
            case 8, 9 -> new Repeat(tree(random, depth - 1), random.nextInt(4));
            case 10 -> new Spawn(tree(random, depth - 1), tree(random, depth - 1));
            default -> new Sequence(tree(random, depth - 1), tree(random, depth - 1), tree(random, depth - 1));
        };
    }
}
