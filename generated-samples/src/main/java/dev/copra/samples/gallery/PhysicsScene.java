package dev.copra.samples.gallery;

import dev.copra.action.FadeTo;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnContact;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.event.Touch;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsContact;
import dev.copra.physics.PhysicsJointDistance;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.physics.PhysicsShapeCircle;
import dev.copra.physics.PhysicsShapeEdgeChain;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;

/** A wrecking ball swings into a stack of crates, which flash when it hits them. A tap drops another crate. */
@GameScene
class PhysicsScene extends Scene {
    @OnReady
    void build() {
        PhysicsWorld world = addComponent(new PhysicsWorld(new Vec2(0, -900)));
        world.setDebugDrawEnabled(true);
        List<Vec2> ground = List.of(new Vec2(30, 560), new Vec2(30, 40), new Vec2(930, 40), new Vec2(930, 560));
        PhysicsBody walls = place(Vec2.ZERO, new PhysicsBody(new PhysicsShapeEdgeChain(ground)));
        PhysicsBody ball = place(new Vec2(90, 400), new PhysicsBody(new PhysicsShapeCircle(44)));
        ball.setMass(3000);
        world.addJoint(new PhysicsJointDistance(walls, ball, new Vec2(460, 540), Vec2.ZERO));
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4 - row; column++) {
                addChild(new Crate(new Vec2(560 + 30 * row + 60 * column, 65 + 50 * row)));
            }
        }
    }

    @OnTap
    void drop(Touch touch) {
        addChild(new Crate(convertTouchToNodeSpace(touch)));
    }

    private PhysicsBody place(Vec2 position, PhysicsBody body) {
        Node node = new Node();
        node.setPosition(position);
        node.addComponent(body);
        addChild(node);
        return body;
    }

    @GameNode
    static class Crate extends LayerColor {
        Crate(Vec2 position) {
            super(new Color4B(240, 190, 110, 130), 50, 50);
            setIgnoreAnchorPointForPosition(false);
            setPosition(position);
            addComponent(new PhysicsBody(new PhysicsShapeBox(getContentSize())));
        }

        @OnContact
        void flash(PhysicsContact contact) {
            if (contact.isBegan() && contact.getOtherShape() instanceof PhysicsShapeCircle) {
                setOpacity(255);
                runAction(new FadeTo(0.6f, 130));
            }
        }
    }
}
