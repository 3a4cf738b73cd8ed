package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnReady;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Camera2D;
import dev.copra.scene.Node;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXObjectGroup;
import dev.copra.tilemap.TMXTiledMap;
import java.util.function.Function;

/** The island, seen through a camera that follows the hero. The map says where everything is. */
@GameNode
class Level extends Camera2D {
    private static final Vec2 GRAVITY = new Vec2(0, -900);

    private final TMXTiledMap map = new TMXTiledMap("island.tmx");
    private final Hero hero = HeroFactory.create(
            map.requireObjectGroup("start").requireObject("start").getCenter());

    @OnReady
    void build() {
        addComponent(new PhysicsWorld(GRAVITY));
        addChild(BackdropFactory.create(map.getContentSize()));
        addChild(map);
        addChild(new Terrain(map, map.requireLayer("ground")));
        addChild(EffectsFactory.create());

        // Children of an object layer are drawn in its place, and so behind the sea.
        populate("coins", coin -> CoinFactory.create(coin.getCenter()));
        populate("enemies", beat -> CrabFactory.create(beat.getBounds()));
        populate("goal", goal -> FlagFactory.create(goal.getBounds()));
        map.requireObjectGroup("goal").addChild(hero);

        setZoom(3);
        setPixelSnapping(true);
        setBounds(map.getBounds());
        follow(hero, 0.12f);
    }

    @OnEvent
    void rumble(Events.HeroHurt hurt) {
        shake(8, 0.3f);
    }

    Hero hero() {
        return hero;
    }

    int coinsOnMap() {
        return map.requireObjectGroup("coins").getObjects().size();
    }

    private void populate(String layerName, Function<TMXObject, Node> maker) {
        TMXObjectGroup layer = map.requireObjectGroup(layerName);
        layer.getObjects().forEach(object -> layer.addChild(maker.apply(object)));
    }
}
