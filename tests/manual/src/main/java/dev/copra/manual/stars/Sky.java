package dev.copra.manual.stars;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;

@GameScene
class Sky extends Scene {
    @OnReady
    void populate() {
        Ship ship = ShipFactory.createWithSpeed(0);
        ship.setPosition(240, 160);
        addChild(ship);
    }
}
