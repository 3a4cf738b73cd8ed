package dev.copra.bench.limits;

import com.sun.management.OperatingSystemMXBean;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.bench.Figures;
import dev.copra.desktop.internal.DesktopHost;
import dev.copra.math.Color4B;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.RunOptions;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A still scene in a window at 60 Hz, and then in the background. */
@GameScene
final class IdleGame extends Scene {
    private static final int WARM_UP_FRAMES = 300;
    private static final int FRAMES = 600;
    private static final int BACKGROUND_SECONDS = 5;

    private final HostedGame game;
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final double[] offsets = new double[FRAMES];
    private int frame = -WARM_UP_FRAMES;
    private long since;
    private long cpuSince;

    IdleGame(HostedGame game) {
        this.game = game;
    }

    static void measure() {
        EmptyGameLauncher delegate = new EmptyGameLauncher();
        try (HostSession session =
                new DesktopHost().open(delegate.getSettings(), RunOptions.read(System::getProperty))) {
            HostedGame game = new Application(delegate).attach(session);
            boolean unused = game.launch();
            Director.getInstance().runWithScene(new IdleGame(game));
            session.loop(game);
            game.shutdown();
        }
    }

    @OnReady
    void populate() {
        for (int i = 0; i < 1000; i++) {
            addChild(new LayerColor(Color4B.WHITE, 8, 8));
        }
    }

    @OnUpdate
    void tick(Director director) {
        if (frame == 0) {
            startClocks();
        }
        if (frame >= 0 && frame < FRAMES) {
            offsets[frame] = (double) (System.nanoTime() - since - frame * game.frameIntervalNanos()) / 1e6;
        } else if (frame == FRAMES) {
            System.out.println(Figures.limit("idle at 60 Hz: the process", busyPercent(), "% of a core"));
            // No frame starts before its deadline, so the earliest shows where the deadlines lie.
            Arrays.sort(offsets);
            System.out.println(Figures.limit(
                    "idle at 60 Hz: 99% of frames start within", offsets[FRAMES * 99 / 100] - offsets[0], "ms"));
            director.runOnGameThread(() -> rest(director));
        }
        frame++;
    }

    private void rest(Director director) {
        game.enterBackground();
        startClocks();
        CompletableFuture.delayedExecutor(BACKGROUND_SECONDS, TimeUnit.SECONDS, director::runOnGameThread)
                .execute(() -> {
                    System.out.println(Figures.limit("in the background: the process", busyPercent(), "% of a core"));
                    director.end();
                });
    }

    private void startClocks() {
        cpuSince = system.getProcessCpuTime();
        since = System.nanoTime();
    }

    private double busyPercent() {
        return 100.0 * (double) (system.getProcessCpuTime() - cpuSince) / (double) (System.nanoTime() - since);
    }
}
