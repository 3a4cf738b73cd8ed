package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.app.AssetLoader;
import dev.copra.app.Director;
import dev.copra.app.Loading;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pictures that load in the background and show as they arrive. A tap purges the caches and starts again. */
@GameScene
class PreloadingScene extends Scene {
    private static final List<String> FILES = List.of(
            "shooter/ship.png", "shooter/rock-1.png", "shooter/rock-2.png", "shooter/rock-3.png", "shooter/flame.png");

    private final LayerColor bar = new LayerColor(new Color4B(255, 184, 76, 255), 0, 16);
    private final Label status = new Label("", 28);
    private final Node shelf = new Node();
    private @Nullable Loading loading;

    @OnReady
    void populate(Director director, AssetLoader loader) {
        addChild(new LayerColor(new Color4B(22, 24, 36, 255)));
        addChild(shelf);
        bar.setPosition(180, 230);
        addChild(bar);
        status.setPosition(480, 170);
        addChild(status);
        load(director, loader);
    }

    @OnTap
    void load(Director director, AssetLoader loader) {
        giveUp();
        shelf.removeAllChildren();
        director.purgeCachedData();
        loading = loader.preload(FILES).onProgress(progress -> {
            int count = progress.getFinishedCount();
            Sprite picture = new Sprite(FILES.get(count - 1));
            picture.setPosition(120 + 120 * count, 370);
            shelf.addChild(picture);
            bar.setContentSize(600 * progress.getProgress(), 16);
            status.setString(count + " of " + FILES.size() + " files, " + director.getCachedBytes() / 1024
                    + " KiB cached. Tap to load again.");
        });
    }

    @OnCleanup
    void giveUp() {
        if (loading != null) {
            loading.cancel();
        }
    }
}
