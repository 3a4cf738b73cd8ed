package dev.copra.samples.shooter;

import dev.copra.action.MoveBy;
import dev.copra.action.Repeat;
import dev.copra.action.Sequence;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.GameRandom;
import dev.copra.math.Vec2;
import dev.copra.samples.shooter.Events.RockDestroyed;
import dev.copra.samples.shooter.Events.ShipLost;
import dev.copra.samples.shooter.Events.WaveBegan;
import dev.copra.scene.Node;

/** The rules: rocks fall in ever faster waves, bullets break them, and they wreck the ship. */
@GameNode
class Battle extends Node {
    static final int LIVES = 3;

    private static final float WAVE_SECONDS = 15;
    private static final float FIRST_DROP_SECONDS = 0.6f;
    private static final float RELOAD_SECONDS = 0.16f;
    private static final int MOST_GUNS = 4;
    private static final Vec2 START = new Vec2(Shooter.WIDTH / 2f, 110);

    private final Ship ship = ShipFactory.create();
    private final Pool<Bullet> bullets = PoolFactory.create(BulletFactory::create);
    private final Pool<Rock> rocks = PoolFactory.create(RockFactory::create);
    private final Effects effects = EffectsFactory.create();
    private int lives = LIVES;
    private int wave = 1;
    private float reload;

    @OnReady
    void build() {
        ship.setPosition(START);
        addChild(bullets);
        addChild(rocks);
        addChild(ship);
        addChild(effects);
    }

    Ship ship() {
        return ship;
    }

    Pool<Rock> rocks() {
        return rocks;
    }

    /** Fires a volley, unless the guns are reloading. Each wave adds a gun. */
    void fire() {
        if (reload > 0 || lives == 0) {
            return;
        }
        reload = RELOAD_SECONDS;
        int guns = Math.min(wave + 1, MOST_GUNS);
        for (int gun = 0; gun < guns; gun++) {
            float side = gun - (guns - 1) / 2f;
            bullets.spawn().launch(ship.getPosition().add(new Vec2(side * 20, 40)), side * 4);
        }
    }

    @Every(WAVE_SECONDS)
    void beginWave() {
        if (lives > 0) {
            wave++;
            reschedule("dropRock", FIRST_DROP_SECONDS / pace());
            post(new WaveBegan(wave));
        }
    }

    @Every(FIRST_DROP_SECONDS)
    void dropRock(GameRandom random) {
        Vec2 from = new Vec2(random.between(60, Shooter.WIDTH - 60), Shooter.HEIGHT + 60);
        // Every other rock heads for the ship's column, so that no corner is safe.
        float aim = random.nextBoolean() ? ship.getPositionX() : random.between(0, Shooter.WIDTH);
        Vec2 heading = new Vec2(aim, START.y()).subtract(from).getNormalized();
        Rock.Kind[] kinds = Rock.Kind.values();
        Rock.Kind kind = kinds[random.nextInt(kinds.length)];
        rocks.spawn().launch(kind, from, heading.scale(random.between(90, 170) * pace()));
    }

    /** Runs after the updates of priority 0, in which everything has moved. */
    @OnUpdate(priority = 1)
    void collide(float dt) {
        reload -= dt;
        for (Rock rock : rocks.inUse()) {
            if (lives > 0 && !ship.isShielded() && rock.touches(ship, Ship.RADIUS)) {
                rock.removeFromParent();
                loseShip();
            } else {
                takeBullets(rock);
            }
        }
    }

    private void takeBullets(Rock rock) {
        for (Bullet bullet : bullets.inUse()) {
            if (rock.touches(bullet, Bullet.RADIUS)) {
                effects.burst(bullet.getPosition(), 4, Style.ICE);
                bullet.removeFromParent();
                if (rock.takeHit()) {
                    shatter(rock);
                    return;
                }
            }
        }
    }

    private void shatter(Rock rock) {
        Rock.Kind pieces = rock.kind().pieces();
        if (pieces != null) {
            rocks.spawn().launch(pieces, rock.getPosition(), rock.velocity().add(new Vec2(-80, 20)));
            rocks.spawn().launch(pieces, rock.getPosition(), rock.velocity().add(new Vec2(80, 0)));
        }
        post(new RockDestroyed(rock.getPosition(), rock.kind().points));
        rock.removeFromParent();
    }

    private void loseShip() {
        lives--;
        post(new ShipLost(ship.getPosition(), lives));
        MoveBy jolt = new MoveBy(0.04f, 9, -6);
        runAction(new Repeat(new Sequence(jolt, jolt.reverse()), 4));
        if (lives > 0) {
            ship.raiseShield();
        } else {
            ship.removeFromParent();
        }
    }

    private float pace() {
        return 1 + (wave - 1) * 0.2f;
    }
}
