package dev.copra.tests.endurance;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.scene.Scene;

/** Saves in every frame, and prints the number of each save once it has returned. */
final class SavingGame implements ApplicationDelegate {
    public static void main(String[] arguments) {
        System.exit(new Application(new SavingGame()).run());
    }

    /** Enough for a write to take a while. */
    static String bulk(int save) {
        return (save + " ").repeat(300_000);
    }

    @Override
    public boolean applicationDidFinishLaunching() {
        Director director = Director.getInstance();
        Preferences preferences = director.getPreferences();
        Scene scene = new Scene();
        scene.scheduleUpdate(dt -> {
            int save = preferences.getIntegerForKey("save") + 1;
            preferences.setIntegerForKey("save", save);
            preferences.setStringForKey("bulk", bulk(save));
            preferences.flush();
            System.out.println(save);
            // Nobody reads: the test is gone.
            if (System.out.checkError()) {
                director.end();
            }
        });
        director.runWithScene(scene);
        return true;
    }

    @Override
    public void applicationDidEnterBackground() {}

    @Override
    public void applicationWillEnterForeground() {}
}
