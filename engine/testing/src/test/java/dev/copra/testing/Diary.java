package dev.copra.testing;

import dev.copra.app.ApplicationDelegate;
import java.util.ArrayList;
import java.util.List;

/** A handwritten delegate that writes down what happens to it. */
class Diary implements ApplicationDelegate {
    final List<String> log = new ArrayList<>();
    boolean launches = true;

    @Override
    public boolean applicationDidFinishLaunching() {
        log.add("launch");
        return launches;
    }

    @Override
    public void applicationDidEnterBackground() {
        log.add("background");
    }

    @Override
    public void applicationWillEnterForeground() {
        log.add("foreground");
    }

    @Override
    public void applicationWillTerminate() {
        log.add("shutdown");
    }

    TestGame open() {
        return TestGame.builder().delegate(() -> this).open();
    }
}
