package dev.copra.samples.shooter;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.event.EventListenerController;
import dev.copra.platform.GamepadButton;
import dev.copra.samples.shooter.Events.RockDestroyed;
import dev.copra.samples.shooter.Events.ScoreChanged;
import dev.copra.samples.shooter.Events.ShipLost;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One game, from the first wave to the last life. It keeps the score, and covers the world with dialogs. */
@GameScene
class PlayScene extends Scene {
    private static final float GAME_OVER_DELAY = 1.5f;

    /** All that stands still in a pause. */
    private final Node world = new Node();

    private Function<Battle, Node> pilot = ControlsFactory::create;
    private @Nullable Dialog pauseDialog;
    private int score;
    private boolean beatBest;
    private boolean over;

    /** Makes a game that plays itself. */
    @Create(plain = false)
    void initWithAutopilot() {
        pilot = AutopilotFactory::create;
    }

    @OnReady
    void build() {
        Battle battle = BattleFactory.create();
        world.addChild(SkyFactory.create());
        world.addChild(battle);
        world.addChild(pilot.apply(battle), 0, "pilot");
        world.addChild(HudFactory.create(this::pauseGame));
        addChild(world);

        EventListenerController gamepad = new EventListenerController();
        gamepad.setOnKeyDown(event -> {
            if (event.getButton() == GamepadButton.START) {
                togglePause();
            }
        });
        gamepad.setOnDisconnected(event -> pauseGame());
        addEventListener(gamepad);
    }

    @OnEvent
    void addPoints(RockDestroyed rock, HighScore best) {
        score += rock.points();
        beatBest |= best.offer(score);
        post(new ScoreChanged(score));
    }

    @OnEvent
    void endAfterLastLife(ShipLost lost) {
        if (lost.livesLeft() == 0) {
            over = true;
            scheduleOnce(dt -> showGameOver(), GAME_OVER_DELAY);
        }
    }

    @OnKeyDown({Key.ESCAPE, Key.P, Key.BACK})
    void togglePause() {
        if (pauseDialog == null) {
            pauseGame();
        } else {
            resumeGame();
        }
    }

    @OnBackground
    void pauseGame() {
        if (pauseDialog == null && !over) {
            world.pauseTree();
            pauseDialog = DialogFactory.create(
                    "Paused", "Score " + score, Style.button("Resume", this::resumeGame), menuButton());
            addChild(pauseDialog);
        }
    }

    private void resumeGame() {
        if (pauseDialog != null) {
            pauseDialog.removeFromParent();
            pauseDialog = null;
            world.resumeTree();
        }
    }

    private void showGameOver() {
        // The arrows are the dialog's now.
        world.removeChildByName("pilot");
        Button again = Style.button("Play again", () -> show(PlaySceneFactory.create()));
        addChild(DialogFactory.create("Game over", (beatBest ? "New best: " : "Score ") + score, again, menuButton()));
    }

    private Button menuButton() {
        return Style.button("Menu", () -> show(TitleSceneFactory.create()));
    }

    private void show(Scene next) {
        getService(Director.class).replaceScene(next);
    }
}
