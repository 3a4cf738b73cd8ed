package dev.copra.physics;

import static dev.copra.physics.Bench.assertNear;
import static dev.copra.physics.Bench.at;
import static dev.copra.physics.Bench.ball;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class JointTest {
    private Bench bench;
    private PhysicsBody post;
    private PhysicsBody bob;

    @BeforeEach
    void hang(TestGame game) {
        bench = new Bench(game, -400);
        post = bench.fixed(0, 0, ball(1));
        bob = bench.dynamic(0, -100, ball(2));
    }

    @Test
    void aPendulumIsBackAfterHalfItsPeriodAlsoAcrossAPushedScene(TestGame game) {
        bench.world.addJoint(new PhysicsJointDistance(post, bob, Vec2.ZERO, Vec2.ZERO));
        bob.setVelocity(20, 0);
        game.step(47);
        assertNear(at(bob), 10, -99.5, 0.2);

        game.director().pushScene(new Scene());
        game.step(20);
        game.director().popScene();
        game.step(47);
        assertNear(at(bob), 0, -100, 0.3);
    }

    @Test
    void aMotorTurnsAPinClockwiseUpToItsLimit(TestGame game) {
        PhysicsJointPin pin = bench.world.addJoint(new PhysicsJointPin(post, bob, at(bob)));
        pin.setMotor(60, 1e6f);
        pin.setLimits(-10, 90);
        game.step(60);
        assertThat(bob.getOwner().getRotation()).isCloseTo(60, within(0.1f));
        game.step(60);
        assertThat(bob.getOwner().getRotation()).isCloseTo(90, within(3f));
    }

    @Test
    void aSpringStretchesByWeightOverStiffness(TestGame game) {
        bob.setMass(2);
        bench.world.addJoint(new PhysicsJointSpring(post, bob, Vec2.ZERO, Vec2.ZERO, 50, 15));
        game.step(180);
        assertNear(at(bob), 0, -116, 0.1);
    }

    @Test
    void aRopeIsSlackUntilItsLengthAndGoesWithItsBody(TestGame game) {
        PhysicsJoint rope = bench.world.addJoint(new PhysicsJointLimit(post, bob, Vec2.ZERO, Vec2.ZERO, 0, 150));
        game.step(60);
        assertNear(at(bob), 0, -150, 0.5);

        post.getOwner().removeFromParent();
        game.step(30);
        assertThat(rope.getWorld()).isNull();
        assertThat(at(bob).y()).isLessThan(-195);
    }

    @Test
    void aWeldHoldsAndASliderLeavesOneDirection(TestGame game) {
        PhysicsBody bead = bench.dynamic(50, 0, ball(2));
        bench.world.addJoint(new PhysicsJointFixed(post, bob, at(bob)));
        bench.world.addJoint(new PhysicsJointSlider(post, bead, new Vec2(1, -1)));
        game.step(60);

        assertNear(at(bob), 0, -100, 0.1);
        assertNear(bead.getVelocity(), 200, -200, 0.1);
    }
}
