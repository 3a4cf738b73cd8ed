package dev.copra.samples.platformer;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;

/** The first screen: the name and the menu, over the start of the level. */
@GameScene
class TitleScene extends Scene {
    @OnReady
    void build(Director director) {
        addChild(LevelFactory.create());
        addChild(Style.label("CASTAWAY", 104, Style.GOLD, 490));
        addChild(Style.label("Arrows to run  ·  Space to jump  ·  or pick up a gamepad", 22, Color4B.WHITE, 64));

        Button play = Style.button("Play", 385, () -> director.replaceScene(Style.fadeTo(PlaySceneFactory.create())));
        addChild(play);
        addChild(Style.button("Quit", 320, director::end));
        play.requestFocus();
    }
}
