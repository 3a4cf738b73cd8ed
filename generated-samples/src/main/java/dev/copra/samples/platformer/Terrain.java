package dev.copra.samples.platformer;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsMaterial;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.physics.PhysicsShapeEdgeSegment;
import dev.copra.scene.Node;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXTiledMap;

/** One static body with the collision boxes that the tileset gives a layer's tiles, and a wall at each end. */
class Terrain extends Node {
    /** No bounce, and no friction to hang on a wall by. */
    static final PhysicsMaterial SMOOTH = new PhysicsMaterial(1, 0, 0);

    Terrain(TMXTiledMap map, TMXLayer layer) {
        PhysicsBody body = addComponent(new PhysicsBody());
        body.setType(PhysicsBody.Type.STATIC);
        for (Vec2 cell : layer.getOccupiedCells()) {
            boolean oneWay = map.getPropertiesForGID(layer.getTileGIDAt(cell)).getBoolean("oneWay", false);
            for (TMXObject box : layer.getCollisionShapesAt(cell)) {
                body.addShape(new PhysicsShapeBox(box.getBounds().size(), SMOOTH, box.getCenter()))
                        .setOneWay(oneWay);
            }
        }
        Size size = map.getContentSize();
        for (float x : new float[] {0, size.width()}) {
            body.addShape(new PhysicsShapeEdgeSegment(new Vec2(x, 0), new Vec2(x, 2 * size.height()), SMOOTH));
        }
    }
}
