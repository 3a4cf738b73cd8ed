package dev.copra.manual.topics;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnContact;
import dev.copra.annotations.OnReady;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsContact;
import dev.copra.physics.PhysicsMaterial;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class PhysicsExamples {
    @GameScene
    static class Level extends Scene {
        @OnReady
        void populate() {
            addComponent(new PhysicsWorld(new Vec2(0, -1800))); // in the scene, or in a layer that scrolls
            addChild(new Hero());
        }
    }

    @GameNode
    static class Hero extends Sprite {
        Hero() {
            super("hero.png");
            var slippery = new PhysicsMaterial(1, 0, 0); // density, restitution, friction
            var body = addComponent(new PhysicsBody(new PhysicsShapeBox(new Size(20, 30), slippery)));
            body.setRotationEnable(false);
        }

        @OnContact
        void meet(PhysicsContact contact) {
            if (contact.isBegan() && contact.getOtherNode() instanceof Coin coin) {
                coin.removeFromParent();
            }
        }
    }

    static class Coin extends Sprite {}

    boolean canJump(PhysicsBody body) {
        boolean standing = body.getContacts().stream()
                .anyMatch(c -> c.isSolid() && c.getNormal().y() > 0.7f);
        return standing;
    }
}
