package dev.copra.samples.shooter;

import dev.copra.action.FadeTo;
import dev.copra.action.Repeat;
import dev.copra.action.Sequence;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.app.GameRandom;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;

/** The player's ship. It flies where it is steered, and stays on the screen. */
@GameNode
class Ship extends Sprite {
    /** Smaller than the picture, so that a near miss is a miss. */
    static final float RADIUS = 20;

    private static final float SPEED = 520;
    private static final float MARGIN = 40;
    private static final int SHIELD = 1;

    private final Sprite flame = new Sprite("flame.png");

    Ship() {
        super("ship.png");
    }

    @OnReady
    void light() {
        flame.setAnchorPoint(0.5f, 1);
        flame.setPosition(getContentSize().width() / 2, 4);
        addChild(flame, -1);
        setCascadeOpacityEnabled(true);
    }

    @Every(0.05f)
    void flicker(GameRandom random) {
        flame.setScaleY(random.between(0.75f, 1.2f));
    }

    /** Flies for {@code dt} seconds. A direction of length 1 or more is full speed. */
    void steer(Vec2 direction, float dt) {
        Vec2 thrust = direction.length() > 1 ? direction.getNormalized() : direction;
        Vec2 next = getPosition().add(thrust.scale(SPEED * dt));
        setPosition(onScreen(next.x(), Shooter.WIDTH), onScreen(next.y(), Shooter.HEIGHT));
        float bank = thrust.x() * 14;
        setRotation(getRotation() + (bank - getRotation()) * Math.min(1, 12 * dt));
    }

    /** Flies towards a point for {@code dt} seconds, and slows down in time to stop on it. */
    void steerTowards(Vec2 target, float dt) {
        steer(target.subtract(getPosition()).scale(1 / Math.max(30, SPEED * dt)), dt);
    }

    /** Blinks for two seconds, in which rocks pass through. */
    void raiseShield() {
        Sequence blink = new Sequence(new FadeTo(0.125f, 50), new FadeTo(0.125f, 255));
        runAction(new Repeat(blink, 8)).setTag(SHIELD);
    }

    boolean isShielded() {
        return getActionByTag(SHIELD) != null;
    }

    private float onScreen(float coordinate, float length) {
        return Math.max(MARGIN, Math.min(length - MARGIN, coordinate));
    }
}
