package dev.copra.samples.gallery;

import dev.copra.action.ActionInterval;
import dev.copra.action.BezierBy;
import dev.copra.action.Blink;
import dev.copra.action.DelayTime;
import dev.copra.action.JumpBy;
import dev.copra.action.MoveBy;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.action.SkewBy;
import dev.copra.action.Spawn;
import dev.copra.action.TintBy;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Easings;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;

/** A ship for each of several actions, going there and back. */
@GameScene
class ActionsScene extends Scene {
    @OnReady
    void populate() {
        show("ease back", new MoveBy(1.5f, 600, 0).easing(Easings.BACK_IN_OUT));
        show("ease bounce", new MoveBy(1.5f, 600, 0).easing(Easings.BOUNCE_OUT));
        show("jump", new JumpBy(1.5f, new Vec2(600, 0), 40, 4));
        show("bezier", new BezierBy(1.5f, new Vec2(200, 120), new Vec2(400, -120), new Vec2(600, 0)));
        show(
                "spin and tint",
                new Spawn(new MoveBy(1.5f, 600, 0), new RotateBy(1.5f, 720), new TintBy(1.5f, 0, -200, -200)));
        show("skew and blink", new Sequence(new SkewBy(0.75f, 40, 0), new Blink(0.75f, 3)));
    }

    private void show(String name, ActionInterval action) {
        float y = 520 - 45 * getChildrenCount();
        Label caption = new Label(name, 22);
        caption.setAnchorPoint(0, 0.5f);
        caption.setPosition(24, y);
        addChild(caption);

        Sprite ship = new Sprite("shooter/ship.png");
        ship.setPosition(270, y);
        ship.runAction(new Sequence(action, new DelayTime(0.3f), action.reverse()).repeatForever());
        addChild(ship);
    }
}
