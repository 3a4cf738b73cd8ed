package dev.copra.tests.pictures;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.render.BlendFunc;
import dev.copra.render.BlendFunc.Factor;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Scenes whose pictures were recorded from cocos2d. */
@CopraTest
class ConformanceTest {
    private final TestGame game;
    private final Scene scene;

    ConformanceTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void transforms() {
        add(scene, "flag", 20, 240).setAnchorPoint(0, 0);
        add(scene, "flag", 180, 288).setAnchorPoint(1, 1);
        add(scene, "flag", 260, 264).setRotation(30);
        Sprite upright = add(scene, "flag", 360, 300);
        upright.setAnchorPoint(0, 0);
        upright.setRotation(90);
        add(scene, "flag", 60, 160).setSkewX(30);
        add(scene, "flag", 170, 160).setSkewY(-25);
        add(scene, "flag", 280, 160).setScale(-1.5f, 0.75f);
        add(scene, "flag", 400, 160).setRotationSkew(40, 10);
        Sprite parent = add(scene, "flag", 150, 56);
        parent.setRotation(-15);
        parent.setScale(1.25f);
        Sprite child = add(parent, "flag", 130, 8);
        child.setRotation(60);
        child.setAnchorPoint(0.25f, 0.5f);
        child.setSkewX(15);

        assertRecorded("draw-transforms");
    }

    @Test
    void zOrder() {
        Sprite front = add(scene, "square", 130, 190, 3, 200);
        add(scene, "stripes", 100, 160, 2, 180);
        add(scene, "square", 80, 130, 1, 220);
        add(scene, "disc", 140, 140, 2, 230);
        Sprite parent = add(scene, "square", 330, 160, 0, 190);
        add(parent, "stripes", 0, 80, -1, 255);
        add(parent, "flag", 80, 20, 1, 200);
        Sprite hidden = add(parent, "disc", 20, 0, 2, 255);
        add(hidden, "flag", 20, 0, 0, 255);
        assertRecorded("draw-z-order");

        front.setLocalZOrder(0);
        hidden.setVisible(false);
        parent.setCascadeOpacityEnabled(true);
        parent.setCascadeColorEnabled(true);
        parent.setColor(new Color3B(255, 255, 60));
        assertRecorded("draw-z-order-changed");
    }

    @Test
    void blending() {
        List<BlendFunc> modes = List.of(
                BlendFunc.ALPHA_PREMULTIPLIED,
                BlendFunc.ADDITIVE,
                new BlendFunc(Factor.DST_COLOR, Factor.ONE_MINUS_SRC_ALPHA),
                new BlendFunc(Factor.ONE, Factor.ONE_MINUS_SRC_COLOR),
                BlendFunc.DISABLE);
        for (int column = 0; column < modes.size(); column++) {
            for (int y : new int[] {220, 100}) {
                int x = 56 + column * 92;
                Art.put(scene, new LayerColor(new Color4B(150, 60, 140, 255), 84, 84), x - 42, y - 42);
                Sprite disc = add(scene, "disc", x, y, 0, y == 100 ? 170 : 255);
                disc.setColor(y == 100 ? new Color3B(120, 255, 120) : Color3B.WHITE);
                disc.setBlendFunc(modes.get(column));
            }
        }

        assertRecorded("draw-blend");
    }

    private static Sprite add(Node parent, String name, int x, int y) {
        return add(parent, name, x, y, 0, 255);
    }

    private static Sprite add(Node parent, String name, int x, int y, int z, int opacity) {
        Sprite sprite = new Sprite(Recordings.asset(name + ".png"));
        sprite.setPosition(x, y);
        sprite.setOpacity(opacity);
        parent.addChild(sprite, z);
        return sprite;
    }

    private void assertRecorded(String name) {
        Recordings.assertRecorded(game, name, 4, 50);
    }
}
