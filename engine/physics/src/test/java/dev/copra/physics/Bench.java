package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;

/** A running scene with a world, for tests to put bodies in. */
final class Bench {
    static final PhysicsMaterial ICE = new PhysicsMaterial(1, 0, 0);

    final Scene scene = new Scene();
    final PhysicsWorld world;

    Bench(TestGame game, float gravity) {
        world = scene.addComponent(new PhysicsWorld(new Vec2(0, gravity)));
        game.show(scene);
    }

    PhysicsBody add(Node node, float x, float y, PhysicsShape shape, PhysicsBody.Type type) {
        node.setPosition(x, y);
        PhysicsBody body = node.addComponent(new PhysicsBody(shape, type));
        scene.addChild(node);
        return body;
    }

    PhysicsBody dynamic(float x, float y, PhysicsShape shape) {
        return add(new Node(), x, y, shape, PhysicsBody.Type.DYNAMIC);
    }

    PhysicsBody fixed(float x, float y, PhysicsShape shape) {
        return add(new Node(), x, y, shape, PhysicsBody.Type.STATIC);
    }

    static PhysicsShape box(float width, float height) {
        return new PhysicsShapeBox(new Size(width, height), ICE);
    }

    static PhysicsShape ball(float radius) {
        return new PhysicsShapeCircle(radius, ICE);
    }

    static Vec2 at(PhysicsBody body) {
        return body.getOwner().getPosition();
    }

    static void assertNear(Vec2 actual, double x, double y, double error) {
        assertThat(actual.distance(new Vec2((float) x, (float) y)))
                .as("%s from (%s, %s)", actual, x, y)
                .isLessThanOrEqualTo((float) error);
    }
}
