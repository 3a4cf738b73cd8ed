package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** An X server of 1280x800 pixels with a window manager, for one test class. */
final class VirtualDisplay implements AutoCloseable {
    private final Process server;
    private final Process manager;
    private final Map<String, String> environment;

    VirtualDisplay(Path home) throws IOException, InterruptedException {
        Machine.requirePrograms("Xvfb", "openbox", "xdotool", "wmctrl", "xprop", "xwininfo");
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        environment = Map.of("DISPLAY", ":" + server.inputReader().readLine(), "HOME", home.toString());
        // Openbox runs this command once it manages windows.
        manager = start("openbox", "--sm-disable", "--startup", "echo ready");
        assertThat(manager.inputReader().lines().anyMatch("ready"::equals)).isTrue();
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Runs an X client and returns what it prints. */
    String run(String... command) throws IOException, InterruptedException {
        Process process = start(command);
        CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(process.toHandle()::destroyForcibly);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s: %s", List.of(command), output).isZero();
        return output.strip();
    }

    /** Runs xdotool with arguments that hold no spaces. */
    String xdotool(String arguments) throws IOException, InterruptedException {
        return run(("xdotool " + arguments).split(" ", -1));
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return builder.start();
    }

    @Override
    public void close() {
        manager.destroyForcibly().onExit().join();
        server.destroy();
        server.onExit().join();
    }
}
