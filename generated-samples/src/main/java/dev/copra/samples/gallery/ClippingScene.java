package dev.copra.samples.gallery;

import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color4B;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A gradient seen through a turning sprite's outline, and through everything but it. */
@GameScene
class ClippingScene extends Scene {
    @OnReady
    void populate() {
        addChild(window(false, 260));
        addChild(window(true, 700));
    }

    private static Node window(boolean inverted, float x) {
        Sprite stencil = new Sprite("shooter/ship.png");
        stencil.setScale(4);
        stencil.runAction(new RepeatForever(new RotateBy(12, 360)));
        ClippingNode window = new ClippingNode(stencil);
        window.setAlphaThreshold(0.5f);
        window.setInverted(inverted);
        window.setPosition(x, 290);

        LayerGradient view = new LayerGradient(Color4B.ORANGE, new Color4B(120, 60, 220, 255));
        view.setContentSize(360, 360);
        view.setPosition(-180, -180);
        window.addChild(view);
        return window;
    }
}
