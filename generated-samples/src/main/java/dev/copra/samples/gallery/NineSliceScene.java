package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;
import dev.copra.ui.Scale9Sprite;

/** One small picture as panels of any size, and as the skin of a button. */
@GameScene
class NineSliceScene extends Scene {
    private static final String FRAME = "gallery/ui/frame.png";

    @OnReady
    void populate() {
        panel(140, 440, 48, 48);
        panel(520, 440, 560, 100);
        panel(140, 220, 80, 240);
        panel(400, 220, 260, 160).setRotation(-8);

        Button button = new Button(FRAME);
        button.setScale9Enabled(true);
        button.setContentSize(200, 64);
        button.setTitleText("Skinned");
        button.setPosition(720, 220);
        addChild(button);
    }

    private Scale9Sprite panel(float x, float y, float width, float height) {
        Scale9Sprite panel = new Scale9Sprite(FRAME);
        panel.setContentSize(width, height);
        panel.setPosition(x, y);
        addChild(panel);
        return panel;
    }
}
