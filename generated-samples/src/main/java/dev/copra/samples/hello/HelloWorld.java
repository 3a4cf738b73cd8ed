package dev.copra.samples.hello;

import dev.copra.action.RotateBy;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnTap;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;

@GameDelegate(title = "Hello, Copra", designWidth = 480, designHeight = 320)
class HelloWorld {
    @OnLaunch
    void launch(Director director) {
        Label greeting = new Label("Hello! Tap the coconut.", 28);
        greeting.setPosition(240, 50);
        Scene scene = new Scene();
        scene.addChild(greeting);
        scene.addChild(new Coconut());
        director.runWithScene(scene);
    }

    @GameNode
    static class Coconut extends Sprite {
        Coconut() {
            super("hello/logo.png");
            setPosition(240, 190);
        }

        @OnTap
        @OnKeyDown(Key.SPACE)
        void spin() {
            runAction(new RotateBy(0.5f, 360));
        }
    }
}
