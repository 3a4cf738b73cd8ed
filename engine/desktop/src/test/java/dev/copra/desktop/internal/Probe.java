package dev.copra.desktop.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A running {@link ProbeGame}, with no display unless it is given one. */
final class Probe implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;
    private final Path errors;
    final List<String> heard = new ArrayList<>();

    /** Starts one; arguments that begin with a dash are for the JVM, and the others are commands. */
    Probe(Path home, Map<String, String> environment, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + home,
                "-cp",
                System.getProperty("java.class.path")));
        Stream.of(arguments).filter(argument -> argument.startsWith("-")).forEach(command::add);
        command.add(ProbeGame.class.getName());
        Stream.of(arguments).filter(argument -> !argument.startsWith("-")).forEach(command::add);
        errors = Files.createTempFile(home, "errors", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
        builder.environment()
                .keySet()
                .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.start();
        output = process.inputReader(StandardCharsets.UTF_8);
        // Ends the reads below if what they wait for never comes.
        CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(process.toHandle()::destroyForcibly);
    }

    /** Reads up to the next line that starts so, and returns the rest of it. */
    String await(String start) throws IOException {
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            heard.add(line);
            if (line.startsWith(start)) {
                return line.substring(start.length());
            }
        }
        throw new AssertionError("No \"" + start + "\" came after " + heard + "\n" + errors());
    }

    void send(String command) throws IOException {
        process.getOutputStream().write((command + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        await("did " + command);
    }

    /** Sends SIGTERM. */
    void terminate() {
        process.toHandle().destroy();
    }

    int exitStatus() throws InterruptedException {
        output.lines().forEach(heard::add);
        return process.waitFor();
    }

    String errors() throws IOException {
        return Files.readString(errors);
    }

    @Override
    public void close() {
        // Gently, so that it removes its temporary saves.
        terminate();
        process.onExit().join();
    }
}
