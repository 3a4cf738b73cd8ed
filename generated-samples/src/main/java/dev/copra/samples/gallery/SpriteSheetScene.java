package dev.copra.samples.gallery;

import dev.copra.action.Animate;
import dev.copra.action.RepeatForever;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color4B;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrameCache;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;
import java.util.List;

/** The frames of an Aseprite sheet, and its tags played as animations. */
@GameScene
class SpriteSheetScene extends Scene {
    @OnReady
    void populate(SpriteFrameCache frames, AnimationCache animations) {
        frames.addSpriteFramesWithFile("gallery/sheets/crab.json");
        frames.requireSpriteFrame("crab 0").getTexture().setAliasTexParameters();
        addChild(new LayerColor(new Color4B(28, 74, 104, 255)));

        for (int i = 0; i < 9; i++) {
            addCrab("#crab " + i, 96 + 96 * i, 500, 2);
        }

        int x = 200;
        for (String tag : List.of("idle", "walk", "wave")) {
            Sprite crab = addCrab("#crab 0", x, 280, 6);
            crab.runAction(new RepeatForever(new Animate(animations.requireAnimation("crab/" + tag))));
            Label caption = new Label(tag, 28);
            caption.setPosition(x, 150);
            addChild(caption);
            x += 280;
        }
    }

    private Sprite addCrab(String frame, float x, float y, float scale) {
        Sprite crab = new Sprite(frame);
        crab.setPosition(x, y);
        crab.setScale(scale);
        addChild(crab);
        return crab;
    }
}
