package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color4B;
import dev.copra.render.BlendFunc;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;

/** One picture over stripes, in four ways of blending. */
@GameScene
class BlendingScene extends Scene {
    @OnReady
    void populate() {
        for (int stripe = 0; stripe < 4; stripe++) {
            LayerColor band =
                    new LayerColor(new Color4B(20 + stripe * 50, 40 + stripe * 55, 90 + stripe * 50, 255), 960, 70);
            band.setPosition(0, 200 + stripe * 70);
            addChild(band);
        }
        show("normal", BlendFunc.ALPHA_PREMULTIPLIED, 135);
        show("add", BlendFunc.ADDITIVE, 365);
        show("multiply", new BlendFunc(BlendFunc.Factor.DST_COLOR, BlendFunc.Factor.ONE_MINUS_SRC_ALPHA), 595);
        show("screen", new BlendFunc(BlendFunc.Factor.ONE, BlendFunc.Factor.ONE_MINUS_SRC_COLOR), 825);
    }

    private void show(String name, BlendFunc blend, float x) {
        Sprite sprite = new Sprite("hello/logo.png");
        sprite.setBlendFunc(blend);
        sprite.setPosition(x, 340);
        addChild(sprite);
        Label caption = new Label(name, 26);
        caption.setPosition(x, 150);
        addChild(caption);
    }
}
