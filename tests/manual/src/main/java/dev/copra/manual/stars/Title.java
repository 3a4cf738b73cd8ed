package dev.copra.manual.stars;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;

/** The first scene. */
@GameScene
public class Title extends Scene {
    @OnReady
    void populate(Director director) {
        Button play = new Button("Play", button -> director.replaceScene(SkyFactory.create()));
        play.setPosition(240, 160);
        addChild(play, 0, "play");
    }
}
