package dev.copra.testing;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.Service;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A small game: each tap on the coin is worth what the {@link Bank} says, and the total is saved. */
@GameDelegate(designWidth = 200, designHeight = 100, searchPaths = "art")
final class Coins {
    @OnLaunch
    void launch(Director director) {
        director.provide(Bank.class, () -> 1);
        director.runWithScene(new Table());
    }

    @Service
    interface Bank {
        int rate();
    }

    @GameScene
    static final class Table extends Scene {
        @OnReady
        void lay(Bank bank) {
            Coin coin = new Coin(bank.rate());
            coin.setPosition(150, 25);
            addChild(coin, 0, "coin");
        }

        @OnKeyDown(Key.ESCAPE)
        void quit(Director director) {
            director.end();
        }
    }

    @GameNode
    static final class Coin extends Sprite {
        private final int worth;

        Coin(int worth) {
            super("red.png");
            this.worth = worth;
        }

        @OnTap
        void collect(Preferences saves) {
            saves.setIntegerForKey("total", saves.getIntegerForKey("total") + worth);
        }
    }

    static int total() {
        return Director.getInstance().getPreferences().getIntegerForKey("total");
    }
}
