package dev.copra.samples.shooter;

import dev.copra.action.FadeOut;
import dev.copra.action.MoveBy;
import dev.copra.action.RemoveSelf;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnReady;
import dev.copra.app.GameRandom;
import dev.copra.math.Color3B;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.samples.shooter.Events.RockDestroyed;
import dev.copra.samples.shooter.Events.ShipLost;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;

/** Sparks and floating points. They only show what has happened, and change nothing. */
@GameNode
class Effects extends Node {
    private final Pool<Sprite> sparks = PoolFactory.create(() -> new Sprite("spark.png"));

    @OnReady
    void build() {
        addChild(sparks);
    }

    @OnEvent
    void showPoints(RockDestroyed rock) {
        Vec2 at = rock.position();
        burst(at, 24, Style.GOLD);
        Label points = Style.label("+" + rock.points(), 24, Color3B.WHITE, at.x(), at.y());
        points.runAction(new Sequence(new MoveBy(0.4f, 0, 36), new FadeOut(0.3f), new RemoveSelf()));
        addChild(points);
    }

    @OnEvent
    void showWreck(ShipLost ship) {
        burst(ship.position(), 70, Style.EMBER);
    }

    /** Throws sparks from a point. The more there are, the further they fly. */
    void burst(Vec2 from, int count, Color3B color) {
        GameRandom random = getService(GameRandom.class);
        for (int i = 0; i < count; i++) {
            double angle = random.between(0, 2) * Math.PI;
            float reach = random.between(0.3f, 1) * (40 + 3 * count);
            Vec2 path = new Vec2((float) Math.cos(angle), (float) Math.sin(angle)).scale(reach);
            float seconds = random.between(0.35f, 0.7f);

            Sprite spark = sparks.spawn();
            spark.setBlendFunc(BlendFunc.ADDITIVE);
            spark.setColor(color);
            spark.setPosition(from);
            spark.setScale(random.between(0.6f, 1.6f));
            spark.runAction(
                    new Sequence(new Spawn(new MoveBy(seconds, path), new ScaleTo(seconds, 0)), new RemoveSelf()));
        }
    }
}
