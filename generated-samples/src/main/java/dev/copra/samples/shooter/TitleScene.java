package dev.copra.samples.shooter;

import dev.copra.action.MoveBy;
import dev.copra.action.RepeatForever;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.app.Director;
import dev.copra.math.Color3B;
import dev.copra.scene.Scene;

/** The first screen: the name, the best score and the menu. */
@GameScene
class TitleScene extends Scene {
    private static final float MIDDLE = Shooter.WIDTH / 2f;

    @OnReady
    void build(Director director, HighScore best) {
        addChild(SkyFactory.create());
        addChild(Style.label("ROCKFALL", 96, Color3B.WHITE, MIDDLE, 530));
        addChild(Style.label("Best " + best.get(), 32, Style.GOLD, MIDDLE, 450), 0, "best");
        addChild(Style.label("Arrows to fly  ·  Space to fire  ·  Esc to pause", 22, Style.ICE, MIDDLE, 84));
        addChild(Style.label("or drag the ship, or pick up a gamepad", 22, Style.ICE, MIDDLE, 52));

        Ship ship = ShipFactory.create();
        ship.setPosition(MIDDLE, 364);
        MoveBy rise = new MoveBy(1.4f, 0, 10);
        ship.runAction(new RepeatForever(new Sequence(rise, rise.reverse())));
        addChild(ship);

        addChild(Style.menu(
                240,
                Style.button("Play", () -> director.replaceScene(PlaySceneFactory.create())),
                Style.button("Quit", director::end)));
    }
}
