package dev.copra.window.probe;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A game that declines to launch, and then lingers in its shutdown until it is sent a line. */
@GameDelegate(title = "Refuser")
class Refuser {
    @OnLaunch
    boolean launch(Director director) {
        director.runWithScene(new Scene());
        return false;
    }

    @OnShutdown
    void linger() {
        System.out.println("shutdown");
        try {
            System.in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
