package dev.copra.samples.shooter;

import dev.copra.action.DelayTime;
import dev.copra.action.FadeIn;
import dev.copra.action.FadeOut;
import dev.copra.action.RemoveSelf;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color3B;
import dev.copra.samples.shooter.Events.ScoreChanged;
import dev.copra.samples.shooter.Events.ShipLost;
import dev.copra.samples.shooter.Events.WaveBegan;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;
import dev.copra.ui.Button;

/** The score, the lives and the pause button along the top. It follows the game by its events alone. */
@GameNode
class Hud extends Node {
    private static final float TOP = Shooter.HEIGHT - 38;

    private final Label score = Style.label("0", 40, Color3B.WHITE, 24, TOP);
    private final Label best = Style.label("", 22, Style.GOLD, Shooter.WIDTH / 2f, TOP);
    private final Node lives = new Node();
    private final Runnable onPause;

    Hud(Runnable onPause) {
        this.onPause = onPause;
    }

    @OnReady
    void build(HighScore highScore) {
        score.setAnchorPoint(0, 0.5f);
        addChild(score, 0, "score");
        addChild(best, 0, "best");
        showScore(new ScoreChanged(0), highScore);

        for (int i = 0; i < Battle.LIVES; i++) {
            Sprite life = new Sprite("life.png");
            life.setPosition(Shooter.WIDTH - 100 - 34 * i, TOP);
            lives.addChild(life, 0, i);
        }
        addChild(lives, 0, "lives");

        Button pause = new Button("pause.png");
        pause.addClickEventListener(clicked -> onPause.run());
        pause.setFocusEnabled(false);
        pause.setPosition(Shooter.WIDTH - 40, TOP);
        addChild(pause, 0, "pause");
    }

    @OnEvent
    void showScore(ScoreChanged changed, HighScore highScore) {
        score.setString(String.valueOf(changed.score()));
        best.setString("Best " + highScore.get());
    }

    @OnEvent
    void showLives(ShipLost lost) {
        lives.removeChildByTag(lost.livesLeft());
    }

    @OnEvent
    void announce(WaveBegan wave) {
        Label banner = Style.label("Wave " + wave.number(), 56, Style.ICE, Shooter.WIDTH / 2f, 420);
        banner.setOpacity(0);
        banner.runAction(new Sequence(new FadeIn(0.3f), new DelayTime(1), new FadeOut(0.5f), new RemoveSelf()));
        addChild(banner, 0, "banner");
    }
}
