package dev.copra.bench.runner;

import dev.copra.bench.Footprint;
import dev.copra.bench.Measurement;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * One engine, which plays each trial in a new JVM. Both get the same flags: the peer reads the {@code copra.*} ones as
 * any Copra launcher does.
 *
 * @param name the side's module under tests/benchmarks
 * @param mainClass the class that plays a trial
 * @param home the folder tests/benchmarks
 * @param display the environment that leads to a display
 */
record Side(String name, String mainClass, Path home, Map<String, String> display) {
    private static final int TIMEOUT_MINUTES = 15;
    private static final String RENDERER = "renderer ";

    Measurement measure(Trial trial, Mode mode) throws IOException, InterruptedException {
        List<String> output = play(trial, mode, "-Dcopra.frames=999999999");
        for (String line : output) {
            // Only the peer's public API tells the renderer, but both sides run in the same environment.
            if (line.startsWith(RENDERER) && mode == Mode.CPU && !line.contains("NOOP")) {
                throw new BenchmarkException("Mode cpu needs Mesa's no-op driver, but got the " + line
                        + ". Unset DISPLAY to run under Xvfb, or give --modes frame.");
            }
        }
        return output.stream()
                .filter(line -> line.startsWith(Measurement.PREFIX))
                .map(Measurement::parse)
                .findFirst()
                .orElseThrow(() -> failed(trial, "ended without a measurement", output));
    }

    /** Plays a workload for a moment, and returns what the process takes. */
    Footprint footprint(Workload workload, Mode mode) throws IOException, InterruptedException {
        Trial trial = Trial.unmeasured(workload);
        List<String> output = play(
                trial,
                mode,
                "-Dcopra.frames=" + (Footprint.FRAME + 2),
                "-Dbench.started=" + System.currentTimeMillis());
        return output.stream()
                .filter(line -> line.startsWith(Footprint.PREFIX))
                .map(Footprint::parse)
                .findFirst()
                .orElseThrow(() -> failed(trial, "ended without a footprint", output));
    }

    /** Plays a workload with the rasteriser on, and returns the PNG of its {@link Trial#PICTURE_FRAME}. */
    Path picture(Workload workload) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(home.resolve("target/pictures"));
        Path file = folder.resolve(workload.scene() + "-" + workload.count() + "-" + name + ".png");
        Files.deleteIfExists(file);
        Trial trial = Trial.unmeasured(workload);
        List<String> output =
                play(trial, Mode.FRAME, "-Dcopra.frames=" + Trial.PICTURE_FRAME, "-Dcopra.screenshot=" + file);
        if (!Files.exists(file)) {
            throw failed(trial, "wrote no picture", output);
        }
        return file;
    }

    /** Returns this side's process, not yet started. */
    ProcessBuilder process(Mode mode, List<String> flags) throws IOException {
        Path target = home.resolve(name).resolve("target");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xms1g", "-Xmx3g", "-XX:+UseG1GC", "--enable-native-access=ALL-UNNAMED"));
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        command.addAll(flags);
        command.add("-Dbench.assets=" + Assets.folder(home));
        command.add("-Dcopra.data=" + target.resolve("saves"));
        command.add("-cp");
        command.add(target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("classpath.txt")));
        command.add(mainClass);

        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("GALLIUM_NOOP");
        builder.environment().putAll(display);
        builder.environment().putAll(mode.environment);
        return builder;
    }

    private List<String> play(Trial trial, Mode mode, String... more) throws IOException, InterruptedException {
        List<String> flags = new ArrayList<>(trial.toJvmFlags());
        flags.addAll(List.of(more));
        Path log = home.resolve(name).resolve("target/last-trial.log");
        Process process = process(mode, flags)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw failed(trial, "took over " + TIMEOUT_MINUTES + " minutes", Files.readAllLines(log));
        }
        List<String> output = Files.readAllLines(log);
        if (process.exitValue() != 0) {
            throw failed(trial, "ended with status " + process.exitValue(), output);
        }
        return output;
    }

    private BenchmarkException failed(Trial trial, String how, List<String> output) {
        Workload workload = trial.workload();
        return new BenchmarkException("The " + name + " side of " + workload.scene() + " at " + workload.count() + " "
                + how + ". It printed:\n" + String.join("\n", output));
    }
}
