package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnContact;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsContact;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.samples.platformer.Events.CoinTaken;
import dev.copra.samples.platformer.Events.CrabStomped;
import dev.copra.samples.platformer.Events.GoalReached;
import dev.copra.samples.platformer.Events.HeroHurt;
import dev.copra.samples.platformer.Events.Jumped;

/** The coconut. Physics makes it fall and stops it at walls; running and jumping set its velocity, to feel exact. */
@GameNode
class Hero extends Actor {
    private static final float SPEED = 110;
    private static final float ACCELERATION = 1000;
    private static final float JUMP_SPEED = 315;
    /** A rise slows to this once the button is let go, so that a short press is a short hop. */
    private static final float HOP_SPEED = 130;
    /** For this many seconds a jump still counts after leaving a ledge, or before landing. */
    private static final float GRACE = 0.1f;

    private static final float SEA_LEVEL = 8;

    private final PhysicsBody body =
            addComponent(new PhysicsBody(new PhysicsShapeBox(new Size(10, 16), Terrain.SMOOTH)));
    private final Vec2 start;
    private float direction;
    private boolean jumpHeld;
    private float sinceStanding = GRACE;
    private float sinceJumpPressed = GRACE;
    private boolean won;

    Hero(Vec2 start) {
        super("idle", start);
        this.start = start;
        body.setRotationEnable(false);
    }

    /** Takes a direction from -1 to 1, and whether the jump button is down. */
    void steer(float direction, boolean jumpHeld) {
        this.direction = direction;
        this.jumpHeld = jumpHeld;
    }

    void jump() {
        sinceJumpPressed = 0;
    }

    boolean isStanding() {
        return body.getContacts().stream()
                .anyMatch(contact -> contact.isSolid() && contact.getNormal().y() > 0.7f);
    }

    @OnUpdate
    void move(float dt) {
        if (!body.isEnabled()) {
            return;
        }
        float shortfall = (won ? 0 : direction * SPEED) - body.getVelocity().x();
        float across =
                body.getVelocity().x() + Math.copySign(Math.min(Math.abs(shortfall), ACCELERATION * dt), shortfall);
        body.setVelocity(across, rise(dt));
        animate();
        if (getPositionY() < SEA_LEVEL) {
            hurt();
        }
    }

    @OnContact
    void meet(PhysicsContact contact) {
        if (!contact.isBegan() || won) {
            return;
        }
        if (contact.getOtherNode() instanceof Coin coin) {
            coin.removeFromParent();
            post(new CoinTaken(coin.getPosition()));
        } else if (contact.getOtherNode() instanceof Crab crab) {
            fight(crab);
        } else if (contact.getOtherNode() instanceof Flag) {
            won = true;
            post(new GoalReached(getPosition()));
        }
    }

    /** Returns this frame's upward speed. */
    private float rise(float dt) {
        float speed = body.getVelocity().y();
        if (isStanding() && speed < HOP_SPEED) {
            sinceStanding = 0;
        }
        if (sinceStanding < GRACE && sinceJumpPressed < GRACE && !won) {
            sinceStanding = GRACE;
            sinceJumpPressed = GRACE;
            speed = JUMP_SPEED;
            post(new Jumped(new Vec2(getPositionX(), getBoundingBox().getMinY())));
        } else if (!jumpHeld) {
            speed = Math.min(speed, HOP_SPEED);
        }
        sinceStanding += dt;
        sinceJumpPressed += dt;
        return speed;
    }

    private void animate() {
        Vec2 velocity = body.getVelocity();
        if (direction != 0) {
            setFlippedX(direction < 0);
        }
        if (isStanding()) {
            play(Math.abs(velocity.x()) > 1 ? "run" : "idle");
        } else {
            play(velocity.y() > 0 ? "jump" : "fall");
        }
    }

    private void fight(Crab crab) {
        if (body.getVelocity().y() < 0 && !isStanding()) {
            crab.squash();
            body.setVelocity(body.getVelocity().x(), 0.8f * JUMP_SPEED);
            post(new CrabStomped(crab.getPosition()));
        } else {
            hurt();
        }
    }

    private void hurt() {
        body.setEnabled(false);
        setVisible(false);
        post(new HeroHurt(getPosition()));
        scheduleOnce(dt -> returnToStart(), 0.8f);
    }

    private void returnToStart() {
        setPosition(start);
        sinceStanding = GRACE;
        sinceJumpPressed = GRACE;
        body.setVelocity(Vec2.ZERO);
        body.setEnabled(true);
        setVisible(true);
    }
}
