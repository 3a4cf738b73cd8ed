package dev.copra.bench.copra;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;

/** Plays one trial. The runner's {@code -Dcopra.frames} makes the loop unpaced and its step fixed. */
@GameDelegate(
        title = "Copra benchmark",
        designWidth = Workload.WIDTH,
        designHeight = Workload.HEIGHT,
        fps = Workload.FPS)
final class BenchmarkGame {
    @OnLaunch
    void launch(Director director) {
        director.runWithScene(new BenchmarkScene(Trial.fromSystemProperties()));
    }
}
