package dev.copra.samples.shooter;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import java.nio.file.Path;

/** What {@code mvn -q -Pdemo} runs: the game in a window or, with no display, a picture of it playing itself. */
public final class Demo {
    private static final int FRAMES = 360;

    private Demo() {}

    /** Takes the file for that picture. */
    public static void main(String[] args) {
        if (hasDisplay()) {
            ShooterLauncher.main(args);
        } else {
            System.exit(photograph(
                    Path.of(args.length > 0 ? args[0] : "shooter.png").toAbsolutePath()));
        }
    }

    private static int photograph(Path picture) {
        System.err.println("There is no display, so the game plays itself off screen.");
        System.setProperty("copra.headless", "true");
        System.setProperty("copra.frames", String.valueOf(FRAMES));
        System.setProperty("copra.screenshot", picture.toString());
        int status = new Application(new Demo_SelfPlayLauncher()).run();
        if (status == 0) {
            System.out.println(picture);
        }
        return status;
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                || !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty();
    }

    @GameDelegate(designWidth = Shooter.WIDTH, designHeight = Shooter.HEIGHT, fps = 30, searchPaths = "shooter")
    static class SelfPlay {
        @OnLaunch
        void launch(Director director, Preferences preferences) {
            director.provide(HighScore.class, new HighScore(preferences));
            director.runWithScene(PlaySceneFactory.createWithAutopilot());
        }
    }
}
