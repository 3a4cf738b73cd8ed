package dev.copra.manual.topics;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.manual.stars.Ship;
import dev.copra.scene.Scene;
import dev.copra.script.ScriptEngineManager;

@GameScene
class ScriptingExamples extends Scene {
    int level = 1;
    int bonus;

    @GameDelegate(startupScript = "hello.lua", bindings = Ship.class)
    static class Stars {}

    @OnReady
    void load(ScriptEngineManager scripts) {
        scripts.executeScriptFile("rules.lua");
        bonus = scripts.getScriptEngine().call("rules.bonus", int.class, level);
    }
}
