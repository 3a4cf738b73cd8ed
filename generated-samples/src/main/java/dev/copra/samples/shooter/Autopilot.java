package dev.copra.samples.shooter;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.Comparator;

/** Plays in place of {@link Controls}: it keeps firing, from under the lowest rock that is still a safe way off. */
@GameNode
class Autopilot extends Node {
    private static final float SAFE_DISTANCE = 150;

    private final Battle battle;

    Autopilot(Battle battle) {
        this.battle = battle;
    }

    @OnUpdate
    void fly(float dt) {
        Ship ship = battle.ship();
        float x = battle.rocks().inUse().stream()
                .filter(rock -> rock.getPositionY() > ship.getPositionY() + SAFE_DISTANCE)
                .min(Comparator.comparingDouble(Rock::getPositionY))
                .map(rock -> rock.getPositionX() + rock.velocity().x() / 2)
                .orElse(Shooter.WIDTH / 2f);
        ship.steerTowards(new Vec2(x, ship.getPositionY()), dt);
        battle.fire();
    }
}
