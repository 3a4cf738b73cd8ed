package com.example.coconuts;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.transition.TransitionFade;
import dev.copra.ui.Button;

@GameScene
final class GameOver extends Scene {
    private final int caught;

    GameOver(int caught) {
        this.caught = caught;
    }

    @OnReady
    void populate(Director director, Preferences preferences) {
        int best = Math.max(caught, preferences.getIntegerForKey("best"));
        preferences.setIntegerForKey("best", best);

        Label result = new Label("Caught: " + caught + ". Best: " + best + ".", 48);
        result.setPosition(480, 400);
        addChild(result, 0, "result");

        Button again = new Button("Play again", button -> director.replaceScene(new TransitionFade(0.5f, new Beach())));
        again.setPosition(480, 260);
        addChild(again);
        again.requestFocus();
    }
}
