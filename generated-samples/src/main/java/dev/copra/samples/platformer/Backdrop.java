package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.Sprite;

/** The sky, and three planes of scenery that pass more slowly the further away they are. */
@GameNode
class Backdrop extends ParallaxNode {
    private final Size level;

    Backdrop(Size level) {
        this.level = level;
    }

    @OnReady
    void build() {
        LayerGradient sky = new LayerGradient(new Color4B(84, 180, 240, 255), new Color4B(226, 248, 240, 255));
        sky.setContentSize(level);
        addChild(sky);
        addPlane("clouds.png", 0.1f);
        addPlane("mountains.png", 0.25f);
        addPlane("jungle.png", 0.5f);
    }

    private void addPlane(String picture, float speed) {
        Node plane = new Node();
        float x = 0;
        while (x < level.width()) {
            Sprite piece = new Sprite(picture);
            piece.setAnchorPoint(0, 0);
            piece.setPositionX(x);
            plane.addChild(piece);
            x += piece.getContentSize().width();
        }
        addChild(plane, 0, new Vec2(speed, 1), Vec2.ZERO);
    }
}
