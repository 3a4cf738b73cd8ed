package dev.copra.bench;

import java.nio.file.Path;
import java.util.List;

/**
 * What the runner asks of one process, which it tells through system properties.
 *
 * @param workload what to play
 * @param warmUpFrames the fewest frames to play before measuring
 * @param warmUpMillis the least time to play before measuring
 * @param measureMillis the least time to measure
 */
public record Trial(Workload workload, int warmUpFrames, int warmUpMillis, int measureMillis) {
    /** The frame whose picture is compared: late enough for moves to have ended and sequences to have repeated. */
    public static final int PICTURE_FRAME = 80;

    /** Returns a trial that never ends by itself, for a process that is told to stop at {@link #PICTURE_FRAME}. */
    public static Trial unmeasured(Workload workload) {
        return new Trial(workload, Integer.MAX_VALUE, 0, 0);
    }

    public static Trial fromSystemProperties() {
        return new Trial(
                new Workload(SceneKind.valueOf(System.getProperty("bench.scene")), Integer.getInteger("bench.count")),
                Integer.getInteger("bench.warmUpFrames"),
                Integer.getInteger("bench.warmUpMillis"),
                Integer.getInteger("bench.measureMillis"));
    }

    /** Returns a file that the runner has made for both sides. */
    public static String asset(String name) {
        return Path.of(System.getProperty("bench.assets"), name).toString();
    }

    public List<String> toJvmFlags() {
        return List.of(
                "-Dbench.scene=" + workload.scene().name(),
                "-Dbench.count=" + workload.count(),
                "-Dbench.warmUpFrames=" + warmUpFrames,
                "-Dbench.warmUpMillis=" + warmUpMillis,
                "-Dbench.measureMillis=" + measureMillis);
    }
}
