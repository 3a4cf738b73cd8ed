package dev.copra.tests.android;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.event.EventCustom;
import dev.copra.scene.Scene;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A game that notes what happens to it. Its design is half the size of the test's screen. */
@GameDelegate(designWidth = 240, designHeight = 160, policy = ResolutionPolicy.FIXED_HEIGHT)
class Probe {
    static final List<String> HEARD = new CopyOnWriteArrayList<>();
    static final List<Float> STEPS = new CopyOnWriteArrayList<>();

    static ProbeLauncher fresh() {
        HEARD.clear();
        STEPS.clear();
        return new ProbeLauncher();
    }

    static Scene scene() {
        return Director.getInstance().getRunningScene();
    }

    @OnLaunch
    void launch(Director director) {
        var frame = director.getOpenGLView().getFrameSize();
        HEARD.add("launch " + (int) frame.width() + "x" + (int) frame.height());
        director.runWithScene(new Watcher());
    }

    @OnBackground
    void background(Preferences preferences) {
        HEARD.add("background");
        preferences.setIntegerForKey("pauses", preferences.getIntegerForKey("pauses") + 1);
    }

    @OnForeground
    void foreground() {
        HEARD.add("foreground");
    }

    @OnShutdown
    void shutdown(Preferences preferences) {
        HEARD.add("shutdown");
        preferences.setBoolForKey("shutDown", true);
    }

    @GameScene
    static class Watcher extends Scene {
        @OnUpdate
        void step(float dt) {
            STEPS.add(dt);
        }

        @OnEvent(EventCustom.COME_TO_BACKGROUND)
        void left() {
            HEARD.add("background event");
        }

        @OnEvent(EventCustom.COME_TO_FOREGROUND)
        void returned() {
            HEARD.add("foreground event");
        }

        @OnEvent(EventCustom.RENDERER_RECREATED)
        void recreated() {
            HEARD.add("new context");
        }
    }
}
