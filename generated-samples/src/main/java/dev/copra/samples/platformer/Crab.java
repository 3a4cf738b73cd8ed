package dev.copra.samples.platformer;

import dev.copra.action.FadeOut;
import dev.copra.action.MoveBy;
import dev.copra.action.RemoveSelf;
import dev.copra.action.RepeatForever;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameNode;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;

/** Walks from end to end of its rectangle on the map. */
@GameNode
class Crab extends Actor {
    private static final float SPEED = 28;
    private static final float HALF_WIDTH = 8;

    private final PhysicsBody body = addSensor(12, 8);

    Crab(Rect beat) {
        super("crab", new Vec2(beat.getMinX() + HALF_WIDTH, beat.getMinY()));
        setAnchorPoint(0.5f, 0);
        float distance = beat.width() - 2 * HALF_WIDTH;
        MoveBy across = new MoveBy(distance / SPEED, distance, 0);
        runAction(new RepeatForever(new Sequence(across, across.reverse())));
    }

    void squash() {
        body.setEnabled(false);
        stopAllActions();
        runAction(new Sequence(new ScaleTo(0.08f, 1.3f, 0.3f), new FadeOut(0.4f), new RemoveSelf()));
    }
}
