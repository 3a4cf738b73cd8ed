package dev.copra.samples.platformer;

import dev.copra.action.JumpBy;
import dev.copra.action.RepeatForever;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;

/** How the run went. */
@GameScene
class WinScene extends Scene {
    private final String summary;

    WinScene(int coins, int coinsOnMap, int mishaps) {
        summary = coins + " of " + coinsOnMap + " coins  ·  " + mishaps + (mishaps == 1 ? " mishap" : " mishaps");
    }

    @OnReady
    void build(Director director) {
        Node scenery = BackdropFactory.create(new Size(Platformer.WIDTH / 3f, Platformer.HEIGHT / 3f));
        scenery.setScale(3);
        addChild(scenery);
        addChild(Style.label("You made it!", 80, Style.GOLD, 490));
        addChild(Style.label(summary, 32, Color4B.WHITE, 410), 0, "summary");

        Actor hero = new Actor("run", new Vec2(Platformer.WIDTH / 2f, 270));
        hero.setScale(6);
        hero.runAction(new RepeatForever(new JumpBy(0.6f, Vec2.ZERO, 40, 1)));
        addChild(hero);

        Button again =
                Style.button("Play again", 150, () -> director.replaceScene(Style.fadeTo(PlaySceneFactory.create())));
        addChild(again);
        addChild(Style.button("Menu", 80, () -> director.replaceScene(Style.fadeTo(TitleSceneFactory.create()))));
        again.requestFocus();
    }
}
