package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTiledMap;

/** An isometric map from Tiled, with animated water. A tap changes a tile to the one that its properties name. */
@GameScene
class TileMapScene extends Scene {
    private final TMXTiledMap map = new TMXTiledMap("gallery/tilemap/island.tmx");

    @OnReady
    void populate() {
        map.setPosition(96, 100);
        addChild(map);
    }

    @OnTap
    void build(Touch touch) {
        TMXLayer ground = map.requireLayer("ground");
        Vec2 cell = ground.getCellAt(ground.convertTouchToNodeSpace(touch));
        int gid = ground.getTileGIDAt(cell);
        if (gid != 0) {
            ground.setTileGID(map.getPropertiesForGID(gid).getInt("next"), cell);
        }
    }
}
