package dev.copra.tests.apk.game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.Scriptable;
import dev.copra.app.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;

/** A game with an awkward title, and classes that only names lead to. Each hook prints a line. */
@GameDelegate(
        id = "com.example.odd",
        title = Odd.TITLE,
        designWidth = 320,
        designHeight = 480,
        startupScript = "odd.js",
        bindings = Odd.Fleet.Ship.class)
public class Odd {
    public static final String TITLE = "@Zoë's  <b>100%s</b> & \"游戏\" \\ 😀?";

    @OnLaunch
    void launch(Director director) {
        director.runWithScene(new Sky());
    }

    @GameScene
    static class Sky extends Scene {
        @OnEnter
        void enter() {
            System.out.println("Sky entered");
            addChild(new Fleet.Ship() {});
        }
    }

    /** Only a name, which nothing but the nesting keeps. */
    public static final class Fleet {
        private Fleet() {}

        @GameNode
        @Scriptable
        public static class Ship extends Node {
            @OnEnter
            void enter() {
                System.out.println("Ship entered");
            }

            public void fire(int shots) {
                System.out.println("Ship fired " + shots);
            }
        }
    }
}
