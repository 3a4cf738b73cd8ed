package dev.copra.manual.topics;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.Service;
import dev.copra.app.Director;
import dev.copra.math.Rect;
import dev.copra.scene.Sprite;
import dev.copra.scene.SpriteFactory;
import java.util.List;

final class SceneExamples {
    List<Sprite> sprites() {
        Sprite ship = new Sprite("ship.png"); // PNG or JPEG, loaded once by the TextureCache
        Sprite tile = new Sprite("sheet.png", new Rect(0, 0, 32, 32)); // a rectangle, from the top left
        Sprite hero = new Sprite("#walk-1.png"); // a frame in the SpriteFrameCache
        Sprite twin = SpriteFactory.createWithSpriteFrameName("walk-1.png");
        return List.of(ship, tile, hero, twin);
    }

    @Service
    static class Wallet {
        int gold;
    }

    @GameDelegate
    static class Mine {
        @OnLaunch
        void launch(Director director) {
            director.provide(Wallet.class, new Wallet());
        }
    }

    @GameNode
    static class Nugget extends Sprite {
        @OnTap
        void collect(Wallet wallet) {
            wallet.gold++;
        }
    }
}
