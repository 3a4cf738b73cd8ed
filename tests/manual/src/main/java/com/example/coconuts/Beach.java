package com.example.coconuts;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.GameRandom;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;

@GameScene
final class Beach extends Scene {
    static final float SAND = 96;

    @OnReady
    void populate() {
        addChild(new LayerColor(new Color4B(40, 130, 200, 255)));
        addChild(new LayerColor(new Color4B(240, 215, 150, 255), 960, SAND));
        addChild(new Basket(), 1);
        Score score = new Score();
        addChild(score, 2);
        addChild(new Lives(score), 2);
    }

    @Every(1)
    void drop(GameRandom random) {
        addChild(new Coconut(random.between(80, 880)));
    }
}
