package dev.copra.manual.topics;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.asset.FileUtils;
import dev.copra.asset.Preferences;
import dev.copra.scene.Scene;

@GameScene
abstract class FileExamples extends Scene {
    @OnReady
    void load(FileUtils files, Preferences preferences) {
        build(files.getStringFromFile("levels/1.txt")); // src/main/resources/levels/1.txt
        preferences.setIntegerForKey("plays", preferences.getIntegerForKey("plays") + 1);
    }

    abstract void build(String level);
}
