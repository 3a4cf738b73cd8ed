package dev.copra.samples.platformer;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.samples.platformer.Events.CoinTaken;
import dev.copra.samples.platformer.Events.GoalReached;
import dev.copra.samples.platformer.Events.HeroHurt;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.transition.TransitionCrossFade;

/** One run across the island. It counts coins and mishaps, and plays the tune. */
@GameScene
class PlayScene extends Scene {
    private static final float TOP = Platformer.HEIGHT - 40;

    private final Level level = LevelFactory.create();
    private final Label counter = Style.label("", 32, Color4B.WHITE, TOP);
    private int coins;
    private int mishaps;

    @OnReady
    void build() {
        addChild(level);
        addChild(ControlsFactory.create(level.hero()));

        Actor icon = new Actor("coin", new Vec2(40, TOP));
        icon.setScale(3);
        addChild(icon);
        counter.setAnchorPoint(0, 0.5f);
        counter.setPositionX(68);
        addChild(counter, 0, "coins");
        showCoins();
    }

    @OnEnterTransitionDidFinish
    void startTune(SimpleAudioEngine audio) {
        audio.playBackgroundMusic("tune.wav", true);
    }

    /** A scene runs on during a transition, in which it could still be won. */
    @OnExitTransitionDidStart
    void freeze(SimpleAudioEngine audio) {
        pauseTree();
        audio.stopBackgroundMusic();
    }

    @OnEvent
    void countCoin(CoinTaken coin) {
        coins++;
        showCoins();
    }

    @OnEvent
    void countMishap(HeroHurt hurt) {
        mishaps++;
    }

    @OnEvent
    void win(GoalReached goal, Director director, SimpleAudioEngine audio) {
        audio.stopBackgroundMusic();
        Scene result = WinSceneFactory.create(coins, level.coinsOnMap(), mishaps);
        scheduleOnce(dt -> director.replaceScene(new TransitionCrossFade(0.6f, result)), 1.5f);
    }

    @OnKeyDown({Key.ESCAPE, Key.BACK})
    void giveUp(Director director) {
        director.replaceScene(Style.fadeTo(TitleSceneFactory.create()));
    }

    private void showCoins() {
        counter.setString(coins + " / " + level.coinsOnMap());
    }
}
