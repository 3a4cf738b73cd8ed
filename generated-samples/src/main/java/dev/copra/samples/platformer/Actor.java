package dev.copra.samples.platformer;

import dev.copra.action.Animate;
import dev.copra.action.RepeatForever;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.render.AnimationCache;
import dev.copra.scene.Sprite;

/** A sprite that loops the animations of the sheet, {@code cast.json}. */
class Actor extends Sprite {
    private static final int LOOP = 1;

    private String playing = "";

    Actor(String animation, Vec2 position) {
        super("#" + animation + " 0");
        setPosition(position);
        play(animation);
    }

    /** Changes to one of the sheet's tags, unless that is playing already. */
    final void play(String animation) {
        if (!animation.equals(playing)) {
            playing = animation;
            stopActionByTag(LOOP);
            Animate once = new Animate(getService(AnimationCache.class).requireAnimation(animation));
            runAction(new RepeatForever(once)).setTag(LOOP);
        }
    }

    /** Gives it a body that the hero passes through, and hears of. */
    final PhysicsBody addSensor(float width, float height) {
        PhysicsShape box = new PhysicsShapeBox(new Size(width, height));
        box.setSensor(true);
        return addComponent(new PhysicsBody(box, PhysicsBody.Type.STATIC));
    }
}
