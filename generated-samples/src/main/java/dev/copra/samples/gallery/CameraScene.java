package dev.copra.samples.gallery;

import dev.copra.action.ActionInterval;
import dev.copra.action.MoveBy;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.math.Color3B;
import dev.copra.math.Vec2;
import dev.copra.scene.Camera2D;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A camera that follows a ship over planes of rocks at three distances. A tap shakes it. */
@GameScene
class CameraScene extends Scene {
    private final Camera2D camera = new Camera2D();

    @OnReady
    void populate() {
        ParallaxNode planes = new ParallaxNode();
        for (int depth = 1; depth <= 3; depth++) {
            planes.addChild(rocks(depth), depth, new Vec2(depth / 3f, 1), new Vec2(0, 620 - 160 * depth));
        }
        camera.addChild(planes);

        Sprite ship = new Sprite("shooter/ship.png");
        ship.setPosition(480, 320);
        ship.setRotation(90);
        ActionInterval about = new RotateBy(0.5f, 180);
        ship.runAction(new RepeatForever(new Sequence(new MoveBy(6, 1800, 0), about, new MoveBy(6, -1800, 0), about)));
        camera.addChild(ship);
        camera.follow(ship, 0.4f);
        addChild(camera);
    }

    @OnTap
    void rumble() {
        camera.shake(14, 0.5f);
    }

    private static Node rocks(int depth) {
        Node row = new Node();
        for (int x = 0; x < 3000; x += 110 * depth) {
            Sprite rock = new Sprite("shooter/rock-" + depth + ".png");
            rock.setColor(new Color3B(85 * depth, 85 * depth, 85 * depth));
            rock.setPositionX(x);
            row.addChild(rock);
        }
        return row;
    }
}
