package dev.copra.manual.topics;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnReady;
import dev.copra.app.AssetLoader;
import dev.copra.app.Director;
import dev.copra.app.LoaderScene;
import dev.copra.app.Loading;
import dev.copra.manual.stars.TitleFactory;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;

@GameDelegate
class LoadingExamples {
    @OnLaunch
    void launch(Director director) {
        director.runWithScene(new LoaderScene(List.of("hero.json", "sky.jpg", "jump.wav"), TitleFactory::create));
    }

    @GameScene
    @SuppressWarnings("NullAway.Init") // A hook fills the field.
    abstract static class Corridor extends Scene {
        private final Node bar = new Node();
        private Loading loading;

        @OnReady
        void fetchNextLevel(AssetLoader loader) {
            loading = loader.preload("cave.plist", "cave.ogg")
                    .onProgress(progress -> bar.setScaleX(progress.getProgress()))
                    .onComplete(this::openTheDoor);
        }

        @OnCleanup
        void giveUp() {
            loading.cancel();
        }

        abstract void openTheDoor();
    }
}
