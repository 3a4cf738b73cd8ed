package dev.copra.tests.endurance;

import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/** Leaks some of everything at each change of scene, to show that a {@link Soak} can fail. */
final class LeakyGame implements ApplicationDelegate {
    private final List<Object> kept = new ArrayList<>();
    private final List<RenderTexture> paintings = new ArrayList<>();
    private final Semaphore mended = new Semaphore(0);

    @Override
    public boolean applicationDidFinishLaunching() {
        Director director = Director.getInstance();
        director.getEventDispatcher()
                .addCustomEventListener(Director.EVENT_AFTER_SET_NEXT_SCENE, event -> leak(director.getRunningScene()));
        director.getEventDispatcher().addCustomEventListener(Director.EVENT_AFTER_DRAW, event -> {
            // The renderer frees what is left alone.
            if (director.getTotalFrames() % 40 == 0) {
                paintings.forEach(painting -> painting.clear(Color4B.RED));
            }
        });
        director.runWithScene(new Scene());
        return true;
    }

    @Override
    public void applicationDidEnterBackground() {}

    @Override
    public void applicationWillEnterForeground() {}

    void mend() throws InterruptedException, IOException {
        mended.release(kept.size());
        for (Object thing : kept) {
            if (thing instanceof Thread thread) {
                thread.join();
            } else if (thing instanceof FileInputStream file) {
                file.close();
            }
        }
        kept.clear();
    }

    private void leak(Scene scene) {
        Thread thread = new Thread(mended::acquireUninterruptibly);
        thread.start();
        kept.addAll(List.of(scene, thread, new byte[300 * 1024], ByteBuffer.allocateDirect(5 * 1024 * 1024)));
        paintings.add(new RenderTexture(600, 600));
        try {
            kept.add(new FileInputStream("/proc/self/status"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
