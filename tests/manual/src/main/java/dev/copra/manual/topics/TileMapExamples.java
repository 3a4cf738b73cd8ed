package dev.copra.manual.topics;

import dev.copra.math.Vec2;
import dev.copra.scene.Camera2D;
import dev.copra.scene.Node;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTiledMap;

final class TileMapExamples {
    void dig(Camera2D camera, Node hero) {
        TMXTiledMap map = new TMXTiledMap("level.tmx");
        camera.addChild(map);
        camera.setBounds(map.getBounds());
        hero.setPosition(map.requireObjectGroup("things").requireObject("start").getCenter());

        TMXLayer ground = map.requireLayer("ground");
        Vec2 cell = ground.getCellAt(hero.getPosition());
        if (map.getPropertiesForGID(ground.getTileGIDAt(cell)).getBoolean("breaks", false)) {
            ground.removeTileAt(cell);
        }
    }
}
