package dev.copra.window.probe;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.ui.TextField;
import java.util.stream.Collectors;

/** A game in which T opens a chat line. It prints the keys that it hears, and the lines, in ASCII. */
@GameDelegate(title = "Chat", id = "chat", designWidth = 320, designHeight = 200)
class Chat {
    @OnLaunch
    void launch(Director director) {
        director.runWithScene(new Room());
    }

    @GameScene
    static class Room extends Scene {
        private final TextField line = new TextField("Press T", 280);

        @OnReady
        void build() {
            line.setPosition(160, 100);
            line.setOnChange(text -> System.out.println("now [" + escape(text) + "]"));
            line.setOnSubmit(text -> {
                System.out.println("said " + escape(text));
                line.setString("");
            });
            addChild(line);
        }

        @OnKeyDown
        void hear(Key key) {
            System.out.println("down " + key);
            if (key == Key.T) {
                line.attachWithIME();
            }
        }

        private static String escape(String text) {
            return text.codePoints()
                    .mapToObj(c -> c < 128 ? Character.toString(c) : "<" + Integer.toHexString(c) + ">")
                    .collect(Collectors.joining());
        }
    }
}
