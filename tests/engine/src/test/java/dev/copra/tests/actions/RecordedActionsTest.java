package dev.copra.tests.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.action.ActionEase;
import dev.copra.action.ActionInterval;
import dev.copra.action.BezierBy;
import dev.copra.action.BezierTo;
import dev.copra.action.CardinalSplineBy;
import dev.copra.action.CardinalSplineTo;
import dev.copra.action.CatmullRomBy;
import dev.copra.action.CatmullRomTo;
import dev.copra.action.EaseBezierAction;
import dev.copra.action.EaseElasticOut;
import dev.copra.action.EaseExponentialOut;
import dev.copra.action.EaseIn;
import dev.copra.action.EaseInOut;
import dev.copra.action.EaseOut;
import dev.copra.action.JumpBy;
import dev.copra.action.JumpTo;
import dev.copra.action.MoveBy;
import dev.copra.action.ProgressFromTo;
import dev.copra.action.ProgressTo;
import dev.copra.action.Sequence;
import dev.copra.action.SkewBy;
import dev.copra.action.SkewTo;
import dev.copra.action.TintBy;
import dev.copra.action.TintTo;
import dev.copra.math.Easings;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Actions against values recorded from cocos2d, at 64 frames a second. */
@CopraTest
class RecordedActionsTest {
    private final TestGame game;
    private final Scene scene;
    private final Map<String, List<Float>> seen = new HashMap<>();

    RecordedActionsTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void curves() {
        Vec2 first = new Vec2(0, 100);
        Vec2 second = new Vec2(150, -50);
        Vec2 end = new Vec2(200, 40);
        List<Vec2> path = List.of(Vec2.ZERO, new Vec2(80, 20), new Vec2(100, 120), new Vec2(-20, 60));
        Map.of(
                        "bezier-to", new BezierTo(1, first, second, end),
                        "bezier-by", new BezierBy(1, first, second, end),
                        "bezier-by-reversed", new BezierBy(1, first, second, end).reverse(),
                        "cardinal-to", new CardinalSplineTo(1, path, 0),
                        "cardinal-to-tight", new CardinalSplineTo(1, path, 1),
                        "cardinal-by", new CardinalSplineBy(1, path, 0.25f),
                        "cardinal-by-reversed", new CardinalSplineBy(1, path, 0.25f).reverse(),
                        "catmull-to", new CatmullRomTo(1, path),
                        "catmull-by", new CatmullRomBy(1, path))
                .forEach((label, action) ->
                        trial(label, at(30, 10), action, RecordedActionsTest::xy, 8, 17, 13, 20, 10));

        assertRecorded("action-curves");
    }

    @Test
    void easings() throws ReflectiveOperationException {
        for (String side : List.of("In", "Out", "InOut")) {
            for (String family : List.of(
                    "Sine",
                    "Bounce",
                    "Back",
                    "QuadraticAction",
                    "CubicAction",
                    "QuarticAction",
                    "QuinticAction",
                    "CircleAction",
                    "Exponential")) {
                ActionInterval move = new MoveBy(1, (family + side).equals("ExponentialIn") ? 5 : 100, 0);
                eased(
                        family + side,
                        named(family + side)
                                .getConstructor(ActionInterval.class)
                                .newInstance(move));
            }
            eased(
                    "rate" + side,
                    named(side)
                            .getConstructor(ActionInterval.class, float.class)
                            .newInstance(move(), 2.5f));
            eased(
                    "Elastic" + side,
                    named("Elastic" + side)
                            .getConstructor(ActionInterval.class, float.class)
                            .newInstance(move(), 0.45f));
        }
        eased("Bezier", new EaseBezierAction(move(), 0, 0.9f, 0.2f, 1));
        eased("ElasticOut-default", new EaseElasticOut(move()));

        assertRecorded("ease-methods");
    }

    @Test
    void easingWrappersAndTheirReverses() throws ReflectiveOperationException {
        wrapped("in", new EaseIn(move(), 3));
        wrapped("out", new EaseOut(move(), 3));
        wrapped("in-out", new EaseInOut(move(), 3));
        wrapped("elastic-out", new EaseElasticOut(move(), 0.6f));
        wrapped("exponential-out", new EaseExponentialOut(move()));
        for (String name : List.of("SineIn", "SineOut", "SineInOut", "BounceIn", "BounceOut", "BackIn", "BackInOut")) {
            ActionEase ease = named(name).getConstructor(ActionInterval.class).newInstance(move());
            wrapped(name, ease);
            wrapped(name + "-reversed", ease.reverse());
        }
        wrapped("in-reversed", new EaseIn(move(), 2).reverse());
        wrapped("cloned", move().easing(Easings.BACK_OUT).clone());
        wrapped(
                "over-sequence",
                new Sequence(new MoveBy(0.4f, 100, 0), new MoveBy(0.6f, -30, 0)).easing(Easings.SINE_IN));
        wrapped(
                "in-sequence",
                new Sequence(new MoveBy(0.4f, 100, 0).easing(Easings.SINE_IN), new MoveBy(0.6f, -30, 0)));

        assertRecorded("ease-wrappers");
    }

    @Test
    void tintsAndProgress() {
        Function<Node, List<Float>> color = node ->
                List.of((float) node.getColor().r(), (float) node.getColor().g(), (float)
                        node.getColor().b());
        Function<Node, List<Float>> percentage = node -> List.of(((ProgressTimer) node).getPercentage());
        Node grey = new Node();
        grey.setColor(100, 100, 100);
        trial("tint-to", new Node(), new TintTo(0.5f, 0, 100, 200), color, 6, 8, 9, 6, 8);
        trial("tint-by", grey, new TintBy(0.5f, 51, -75, 0), color, 6, 8, 9, 6, 8);
        trial("progress-to", new ProgressTimer(), new ProgressTo(0.5f, 80), percentage, 6, 8, 9, 6, 8);
        trial("progress-from-to", new ProgressTimer(), new ProgressFromTo(0.5f, 90, 10), percentage, 6, 8, 9, 6, 8);

        assertRecorded("action-fade-tint-blink");
    }

    @Test
    void jumpsAddUpWithMoves() {
        trial("jumpTo", at(10, 20), new JumpTo(1, new Vec2(90, 60), 50, 1), RecordedActionsTest::xy, 11, 14, 16, 30);
        trial("jumpBy", at(10, 20), new JumpBy(1, new Vec2(-90, 60), 30, 3), RecordedActionsTest::xy, 11, 14, 16, 30);
        Node stacked = new Node();
        stacked.runAction(move());
        trial("stacked", stacked, new JumpBy(0.5f, new Vec2(20, 0), 40, 1), RecordedActionsTest::xy, 11, 14, 16, 30);

        assertRecorded("action-move-jump");
    }

    @Test
    void skews() {
        Function<Node, List<Float>> skew = node -> List.of(node.getSkewX(), node.getSkewY());
        Node to = new Node();
        to.setSkewX(10);
        Node by = new Node();
        by.setSkewX(10);
        by.setSkewY(4);
        trial("skew-to", to, new SkewTo(0.5f, 50, -20), skew, 9, 16, 12);
        trial("skew-by", by, new SkewBy(0.5f, 50, -20), skew, 9, 16, 12);

        assertRecorded("action-rotate-scale-skew");
    }

    private void eased(String label, Action action) {
        trial(label, new Node(), action, node -> List.of(node.getPositionX()), 8, 15, 16, 18, 8);
    }

    private void wrapped(String label, ActionInterval action) {
        seen.put(label, new ArrayList<>(List.of(action.getDuration())));
        trial(label, new Node(), action, node -> List.of(node.getPositionX()), 11, 17, 21, 18);
    }

    private void trial(String label, Node node, Action action, Function<Node, List<Float>> read, int... steps) {
        scene.addChild(node);
        node.runAction(action);
        for (int frames : steps) {
            game.step(frames, 1 / 64.0);
            seen.computeIfAbsent(label, key -> new ArrayList<>()).addAll(read.apply(node));
        }
    }

    private void assertRecorded(String name) {
        Map<String, List<Double>> recorded = new HashMap<>();
        for (String line : Recordings.lines(name)) {
            String[] words = line.split(" ", -1);
            if (seen.containsKey(words[0])) {
                Arrays.stream(words)
                        .skip(1)
                        .map(Double::valueOf)
                        .forEach(recorded.computeIfAbsent(words[0], key -> new ArrayList<>())::add);
            }
        }
        seen.forEach((label, values) -> {
            assertThat(recorded.get(label)).as(label).hasSameSizeAs(values);
            for (int i = 0; i < values.size(); i++) {
                assertThat((double) values.get(i))
                        .as(label)
                        .isCloseTo(recorded.get(label).get(i), within(0.01));
            }
        });
    }

    private static Class<? extends ActionEase> named(String name) throws ClassNotFoundException {
        return Class.forName("dev.copra.action.Ease" + name).asSubclass(ActionEase.class);
    }

    private static ActionInterval move() {
        return new MoveBy(1, 100, 0);
    }

    private static Node at(float x, float y) {
        Node node = new Node();
        node.setPosition(x, y);
        return node;
    }

    private static List<Float> xy(Node node) {
        return List.of(node.getPositionX(), node.getPositionY());
    }
}
