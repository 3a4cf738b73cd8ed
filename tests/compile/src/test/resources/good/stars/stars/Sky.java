package stars;

import static stars.ShipFactory.createWithSpeed;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;

@GameScene
class Sky extends Scene {
    @OnReady
    void populate() {
        addChild(createWithSpeed(120));
    }
}
