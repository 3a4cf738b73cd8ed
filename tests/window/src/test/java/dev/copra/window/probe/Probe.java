package dev.copra.window.probe;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * A game that prints a line for all that happens to it, and obeys lines on its standard input. It shows a red square of
 * 40 points in the bottom-left corner of a blue design.
 */
@GameDelegate(title = "Probe", id = "probe", designWidth = 320, designHeight = 200)
class Probe {
    @OnLaunch
    void launch(Director director, Preferences preferences) {
        preferences.setIntegerForKey("runs", preferences.getIntegerForKey("runs") + 1);
        System.out.println("launch " + preferences.getIntegerForKey("runs"));
        ProbeScene scene = ProbeSceneFactory.create();
        director.runWithScene(scene);

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Thread reader =
                new Thread(() -> input.lines().forEach(line -> director.runOnGameThread(() -> scene.obey(line))));
        reader.setDaemon(true);
        reader.start();
    }

    /** Stops frames itself, as games written for cocos2d do. */
    @OnBackground
    void stop(Director director) {
        director.stopAnimation();
        System.out.println("background");
    }

    @OnForeground
    void start(Director director) {
        director.startAnimation();
        System.out.println("foreground");
    }

    @OnShutdown
    void shutDown(Director director, Preferences preferences) {
        preferences.setBoolForKey("shutDown", true);
        System.out.println("shutdown after " + director.getTotalFrames());
    }
}
