package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** Plays in place of {@link Controls}: it backs away from rocks that come close, and otherwise hunts the lowest. */
@GameNode
class Autopilot extends Node {
    private static final float SAFE_DISTANCE = 130;
    private static final float CRUISING_HEIGHT = 130;

    private final Battle battle;

    Autopilot(Battle battle) {
        this.battle = battle;
    }

    @OnUpdate
    void fly(float dt) {
        Ship ship = battle.ship();
        Vec2 escape = Vec2.ZERO;
        Vec2 prey = new Vec2(Shooter.WIDTH / 2f, Shooter.HEIGHT);
        for (Rock rock : battle.rocks().inUse()) {
            Vec2 away = ship.getPosition().subtract(rock.getPosition());
            if (away.length() < SAFE_DISTANCE) {
                escape = escape.add(away.getNormalized().scale(SAFE_DISTANCE - away.length()));
            } else if (away.y() < -SAFE_DISTANCE && rock.getPositionY() < prey.y()) {
                prey = new Vec2(rock.getPositionX() + rock.velocity().x() / 3, rock.getPositionY());
            }
        }
        if (escape.equals(Vec2.ZERO)) {
            ship.steerTowards(new Vec2(prey.x(), CRUISING_HEIGHT), dt);
        } else {
            ship.steer(escape, dt);
        }
        battle.fire();
    }
}
