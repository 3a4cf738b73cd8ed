package dev.copra.physics;

import static dev.copra.physics.Bench.assertNear;
import static dev.copra.physics.Bench.at;
import static dev.copra.physics.Bench.ball;
import static dev.copra.physics.Bench.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class MotionTest {
    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aThrownBodyFollowsTheSameParabolaAtAnyFrameRate(int fps, TestGame game) {
        PhysicsBody ball = new Bench(game, -600).dynamic(0, 0, ball(5));
        ball.setVelocity(100, 200);
        game.step(fps, 1.0 / fps);

        // The step changes velocity before position, which adds g t dt / 2 to the fall.
        assertNear(at(ball), 100, 200 - 300 - 5, 0.001);
        assertNear(ball.getVelocity(), 100, -400, 0.001);
    }

    @Test
    void withInterpolationANodeMovesEvenlyBetweenStepsAndItsBodyIsNotDisturbed(TestGame game) {
        Bench bench = new Bench(game, 0);
        bench.world.setInterpolationEnabled(true);
        PhysicsBody ball = bench.dynamic(0, 0, ball(5));
        ball.setVelocity(240, 0);
        ball.setAngularVelocity(240);
        game.step(4, 1 / 240.0);

        // Half a step, which is two frames, behind; and on past half a turn.
        for (int frame = 5; frame <= 240; frame++) {
            game.step(1, 1 / 240.0);
            assertNear(at(ball), frame - 2, 0, 0.01);
            assertThat(ball.getOwner().getRotation()).isCloseTo(frame - 2, within(0.01f));
        }
        ball.getOwner().setPosition(0, 50);
        game.step(1, 1 / 240.0);
        assertNear(at(ball), 0, 50, 0.001);
    }

    @Test
    void impulsesForcesAndDragFollowNewton(TestGame game) {
        Bench bench = new Bench(game, -600);
        PhysicsBody box = bench.dynamic(0, 0, box(6, 2));
        box.setGravityEnable(false);
        assertThat(box.getMass()).isCloseTo(12, within(1e-4f));

        box.applyImpulse(new Vec2(0, 120), new Vec2(-3, 0));
        assertNear(box.getVelocity(), 0, 10, 1e-4);
        assertThat(box.getAngularVelocity()).isCloseTo((float) Math.toDegrees(360 / 40.0), within(0.01f));

        box.setAngularVelocity(0);
        bench.scene.scheduleUpdate(dt -> {
            box.applyForce(new Vec2(240, 0));
            box.applyTorque(40);
        });
        game.step(30, 1 / 30.0);
        assertNear(box.getVelocity(), 20, 10, 1e-3);
        assertThat(box.getAngularVelocity()).isCloseTo((float) Math.toDegrees(1), within(0.01f));

        bench.scene.unscheduleUpdate();
        box.setLinearDamping(1);
        game.step(60);
        assertNear(box.getVelocity(), 20 / Math.E, 10 / Math.E, 0.1);
    }

    @Test
    void bouncesAndSlidesGoByTheProductsOfTheMaterials(TestGame game) {
        Bench bench = new Bench(game, -500);
        bench.fixed(0, -10, new PhysicsShapeBox(new Size(2000, 20), new PhysicsMaterial(1, 0.8f, 0.5f)));
        PhysicsBody slider =
                bench.dynamic(0, 4.9f, new PhysicsShapeBox(new Size(40, 10), new PhysicsMaterial(1, 0, 0.8f)));
        PhysicsBody ball = bench.dynamic(-300, 55, new PhysicsShapeCircle(5, new PhysicsMaterial(1, 0.5f, 0)));
        slider.setVelocity(200, 0);
        ball.setGravityEnable(false);
        ball.setVelocity(0, -200);
        game.step(90);

        assertNear(at(slider), 200 * 200 / (2 * 0.4 * 500), 5, 2);
        assertNear(ball.getVelocity(), 0, 80, 0.01);
    }

    @Test
    void timeScaleAndPausesHoldItAndAStallIsNotCaughtUp(TestGame game) {
        Bench bench = new Bench(game, 0);
        PhysicsBody ball = bench.dynamic(0, 0, ball(5));
        PhysicsBody other = bench.dynamic(0, 100, ball(5));
        List.of(ball, other).forEach(body -> body.setVelocity(60, 0));

        game.director().getScheduler().setTimeScale(0.5f);
        game.step(60);
        game.director().getScheduler().setTimeScale(1);
        bench.scene.pauseTree();
        game.step(10);
        bench.scene.resumeTree();
        assertNear(at(ball), 30, 0, 0.001);

        ball.getOwner().pauseTree();
        game.step(10);
        ball.getOwner().resumeTree();
        game.step(5);
        assertNear(at(ball), 35, 0, 0.001);
        assertNear(at(other), 45, 100, 0.001);

        game.director().pause();
        game.step(10);
        game.director().resume();
        game.step();
        game.step(1, 30);
        assertNear(at(ball), 35 + 7.5, 0, 0.501);
    }

    @ParameterizedTest
    @ValueSource(floats = {2, -2})
    void aBodyUnderATurnedAndScaledParentKeepsItsNodesCentre(float scaleX, TestGame game) {
        Bench bench = new Bench(game, 0);
        Node parent = new Node();
        parent.setPosition(100, 50);
        parent.setRotation(30);
        parent.setScale(scaleX, 2);
        Node node = new Node();
        node.setContentSize(20, 10);
        node.setAnchorPoint(0.1f, 0.9f);
        PhysicsBody body = node.addComponent(new PhysicsBody(box(20, 10)));
        parent.addChild(node);
        bench.scene.addChild(parent);
        Vec2 start = node.convertToWorldSpace(new Vec2(10, 5));
        body.setVelocity(60, 0);
        body.setAngularVelocity(400);
        game.step(60);

        assertThat(body.getMass()).isCloseTo(800, within(0.1f));
        assertNear(node.convertToWorldSpace(new Vec2(10, 5)), start.x() + 60, start.y(), 0.01);
        assertThat(node.getRotation()).isCloseTo(200 * scaleX, within(0.01f));
    }

    @Test
    void movingTheNodeMovesTheBodyAndMovingTheOwnerDoesNot(TestGame game) {
        Bench bench = new Bench(game, 0);
        PhysicsBody ball = bench.dynamic(0, 0, ball(5));
        ball.setVelocity(60, 0);
        game.step(10);
        ball.getOwner().setPosition(300, 200);
        bench.scene.setPosition(-50, 0);

        assertThat(bench.world.queryPoint(new Vec2(303, 200))).isEqualTo(ball.getShapes());
        game.step(10);
        assertNear(at(ball), 310, 200, 0.001);
    }

    @Test
    void aPileFallsTheSameWayEveryTime(TestGame game) {
        assertThat(pile(game)).isEqualTo(pile(game)).allMatch(position -> Math.abs(position.y()) < 200);
    }

    private static List<Vec2> pile(TestGame game) {
        Bench bench = new Bench(game, -900);
        bench.fixed(0, 0, new PhysicsShapeEdgeBox(new Size(200, 400)));
        Random random = new Random(1);
        List<PhysicsBody> bodies = IntStream.range(0, 20)
                .mapToObj(i -> bench.dynamic(random.nextInt(-60, 60), i * 17 - 170, i % 2 == 0 ? box(30, 14) : ball(8)))
                .toList();
        game.step(120);
        return bodies.stream().map(Bench::at).toList();
    }

    @Test
    void mistakesAreNamed(TestGame game) {
        Scene scene = game.show(new Scene());

        assertThatThrownBy(() -> scene.addComponent(new PhysicsBody()))
                .hasMessageContaining("no PhysicsWorld is above");
        assertThatThrownBy(() -> new PhysicsBody().setVelocity(Float.NaN, 0)).hasMessageContaining("NaN");
        assertThatThrownBy(() ->
                        new PhysicsShapePolygon(List.of(Vec2.ZERO, new Vec2(9, 9), new Vec2(9, 0), new Vec2(0, 7))))
                .hasMessageContaining("crosses itself");
    }
}
